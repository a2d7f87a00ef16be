"""Where each drawing goes, inside the page's folder."""

from pathlib import Path

from .decor import fret, logo, seigaiha
from .hanafuda import hanafuda
from .yanamaki import yanamaki

FOLDER = Path(__file__).parents[2] / "src" / "yanakoi" / "web"
ICON_SIZES = (192, 512)
DRAWINGS = {
    "games/koikoi/sprite.svg": hanafuda,
    "games/koikoi/pattern.svg": seigaiha,
    "games/yanamaki/sprite.svg": yanamaki,
    "games/yanamaki/pattern.svg": fret,
    "art/logo.svg": logo,
}
