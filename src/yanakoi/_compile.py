"""Compiles entry points with Numba, and caches them in the user's cache folder."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np
import platformdirs
from llvmlite import binding, ir
from numba.extending import intrinsic, overload, register_jitable

from yanakoi import _jit
from yanakoi._jit import GOLDEN, MIX_1, MIX_2, F

_ROOT = Path(__file__).parent
_IMPORT = re.compile(r"^from yanakoi([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
# No fastmath: it would let freshly compiled and cached code round differently.
# Without reference counting a function cannot allocate, and passing an array costs no atomic operation.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}
_cacheable: list[Any] = []  # the entry points


def compiled(function: F) -> F:
    """Compile on first call. The function releases the GIL and cannot allocate: pass it its buffers."""
    while _jit.unregistered:
        helper, inline = _jit.unregistered.pop()
        register_jitable(forceinline=inline, **_OPTIONS)(helper)
    folder = cache_folder(Path(function.__code__.co_filename))
    before = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or "")
    try:
        entry = numba.njit(nogil=True, cache=folder is not None, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = before
    if folder:
        _cacheable.append(entry)
    return cast(F, entry)


def cache_has_gaps() -> bool:
    """Whether an entry point imported so far could be in the cache, and is not."""
    return not all(map(_is_cached, _cacheable))


def _is_cached(entry: Any) -> bool:
    """Numba starts afresh when the source has moved, or has been installed again."""
    written = Path(entry.py_func.__code__.co_filename).stat().st_mtime
    indexes = Path(entry.stats.cache_path).glob(f"*.{entry.__name__}-*.nbi")
    return any(index.stat().st_mtime >= written for index in indexes)


@cache
def cache_folder(source: Path) -> Path | None:
    """Where a module's machine code is kept, or None if nowhere can be written.

    Numba notices changes to a function's own file only, so the name covers all that the file imports.
    """
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(_imported(source, set()))))
    base = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("yanakoi")
    for parent in (Path(base), _ROOT / "__pycache__"):
        folder = parent / f"{source.stem.lstrip('_')}-{digest.hexdigest()[:16]}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


def _imported(source: Path, found: set[Path]) -> set[Path]:
    if source not in found and source.is_file():
        found.add(source)
        for package, names in _IMPORT.findall(source.read_text(encoding="utf-8")):
            path = _ROOT.joinpath(*package.split("."))
            for module in (path, *(path / name for name in re.findall(r"\w+", names))):
                _imported(module.with_suffix(".py"), found)
    return found


def _instruction(emit: Callable[..., Any]) -> Any:
    """An intrinsic of two 64-bit integers, from a function that emits its LLVM code."""

    def typed(_context: Any, a: Any, b: Any) -> Any:
        return numba.int64(numba.int64, numba.int64), lambda _, builder, __, args: emit(builder, *args)

    return intrinsic(typed)


def _emit_deposit(builder: Any, bits: Any, mask: Any) -> Any:
    signature = ir.FunctionType(bits.type, [bits.type, bits.type])
    return builder.call(
        builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", fnty=signature), [bits, mask]
    )


_ctpop = _instruction(lambda builder, bits, _: builder.ctpop(bits))
_cttz = _instruction(lambda builder, bits, _: builder.cttz(bits, ir.Constant(ir.IntType(1), 0)))
_deposit = _instruction(_emit_deposit)


def _has_deposit() -> bool:
    if numba.config.CPU_NAME or numba.config.CPU_FEATURES is not None:
        return False
    try:
        return bool(binding.get_host_cpu_features().get("bmi2"))
    except RuntimeError:
        return False


def _below(rng, n):  # type: ignore[no-untyped-def]  # Numba wants the same signature as its typing function
    z = np.uint64(rng[0]) + np.uint64(GOLDEN)
    rng[0] = np.int64(z)
    z = (z ^ z >> np.uint64(30)) * np.uint64(MIX_1)
    z = (z ^ z >> np.uint64(27)) * np.uint64(MIX_2)
    return np.int64((z >> np.uint64(32)) * np.uint64(n) >> np.uint64(32))


def _replace(function: Callable[..., int]) -> Any:
    return overload(function, jit_options={"forceinline": True, **_OPTIONS})


_replace(_jit.popcount)(lambda bits: lambda bits: _ctpop(bits, 0))
_replace(_jit.lowest)(lambda bits: lambda bits: _cttz(bits, 0))
_replace(_jit.below)(lambda rng, n: _below)
if _has_deposit():
    _replace(_jit.nth_bit)(lambda bits, n: lambda bits, n: _cttz(_deposit(1 << n, bits), 0))
else:
    _jit.inlined(_jit.nth_bit)
