"""What the art folder holds."""

from pathlib import Path

from .decor import andean_band, logo, seigaiha
from .hanafuda import hanafuda
from .yanamaki import yanamaki

FOLDER = Path(__file__).parents[2] / "src" / "yanakoi" / "web" / "art"
ICON_SIZES = (192, 512)
DRAWINGS = {
    "hanafuda.svg": hanafuda,
    "yanamaki.svg": yanamaki,
    "seigaiha.svg": seigaiha,
    "andean-band.svg": andean_band,
    "logo.svg": logo,
}
