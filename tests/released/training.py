"""A release's weights and checkpoints."""

import hashlib
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

import yanakoi
from yanakoi.research.training import train

GENERATIONS = 2
_LIVE_UNITS = 3


class _Interrupted(Exception):
    pass


def weights_under(*folders):
    """Files of weights by their digest, which finds them wherever they have moved."""
    files = [file for folder in folders for file in folder.rglob("*.safetensors")]
    return {hashlib.sha256(file.read_bytes()).hexdigest(): file for file in files}


def shipped():
    found = weights_under(Path(yanakoi.__file__).parent)
    return {file.parts[-3]: digest for digest, file in found.items() if file.stem == "weights"}


def run(game, folder, progress=None):
    start = folder / "start.safetensors"
    return train(game, folder, GENERATIONS, seed=1, check_games=0, start_from=start, progress=progress)


def _interrupt(step):
    raise _Interrupted


def write_runs(archive):
    """Store a run of each game that was interrupted after its first generation."""
    files = weights_under(Path(yanakoi.__file__).parent)
    with tempfile.TemporaryDirectory() as root, zipfile.ZipFile(archive, "w", zipfile.ZIP_LZMA) as out:
        for game, digest in shipped().items():
            folder = Path(root, game)
            folder.mkdir()
            # A unit with no weights never learns, so the checkpoint stays mostly zeros, and compresses.
            tensors = {name: np.array(tensor) for name, tensor in load_file(files[digest]).items()}
            for name in ("wide.weight", "wide.bias", "narrow.weight", "narrow.bias"):
                tensors[name][_LIVE_UNITS:] = 0
            for name in ("narrow.weight", "heads.weight"):
                tensors[name][:, _LIVE_UNITS:] = 0
            save_file(tensors, folder / "start.safetensors")
            with suppress(_Interrupted):
                run(game, folder, _interrupt)
            for file in sorted(folder.iterdir()):
                out.write(file, f"{game}/{file.name}")
