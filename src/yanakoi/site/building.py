"""Gathers a site's files, names the build after them, and puts it in place."""

import base64
import hashlib
import json
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from yanakoi.device.fixed import answers
from yanakoi.engine.errors import InputError
from yanakoi.site import runtime
from yanakoi.site.runtime import Files
from yanakoi.words.catalogue import WEB, languages

_LISTING = "site.json"
_PAGES = ("index.html", "manifest.webmanifest")


def build(out: Path, say: Callable[[str], None]) -> Files:
    """Write the site into `out`, and return its files."""
    _check_replaceable(out)
    files = assemble(gather(say))
    say(f"Writing {len(files)} files.")
    put(out, files)
    return files


def gather(say: Callable[[str], None]) -> Files:
    """All that a build is made of, by its place in `web/`."""
    web = {name: data for name, data in runtime.read_folder(WEB).items() if not re.search(r"(^|/)\.", name)}
    web["locales/index.json"] = _json(languages())
    web |= {f"answers/{name}": _json(data) for name, data in answers().items()}
    return web | {f"runtime/{name}": data for name, data in runtime.files(say).items()}


def assemble(web: Files) -> Files:
    """The site. All but the entry points lie in a folder named after the build, so builds cannot mix."""
    build = runtime.digest(web)
    folder = f"static-{build}/"
    files = {folder + name: data for name, data in web.items() if name not in _PAGES}
    for name in _PAGES:
        files[name] = re.sub(r'"(\.?/)?static/', f'"{folder}', web[name].decode()).encode()
    files["index.html"] = _on_device(files["index.html"].decode(), build).encode()
    listed = {name: [_integrity(data), len(data)] for name, data in files.items()}
    return files | {_LISTING: _json({"yanakoi": 1, "build": build, "files": listed}), ".nojekyll": b""}


def put(out: Path, files: Files) -> None:
    """Replace a folder whole, or leave it as it was."""
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        runtime.write_folder(new, files)
        _check_replaceable(out)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def _check_replaceable(out: Path) -> None:
    if out.exists() and any(out.iterdir()) and not (out / _LISTING).is_file():
        raise InputError(f"{out} holds other files")


def _on_device(page: str, build: str) -> str:
    return page.replace(' data-hosts="server"', "").replace(
        "<html ", f'<html data-hosts="device" data-build="{build}" '
    )


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
