"""The package's own reading of safetensors files, against the format's library."""

import json

import numpy as np
import pytest
from safetensors.numpy import load_file, save, save_file

from yanakoi.engine.errors import InputError
from yanakoi.games.koikoi.bots.features import WEIGHTS


@pytest.mark.parametrize("kind", ["float16", "float32", "float64"])
def test_weights_read_as_the_library_wrote_them(tmp_path, kind):
    written = {name: tensor.astype(kind) for name, tensor in load_file(WEIGHTS.shipped).items()}
    save_file(written, tmp_path / "weights", {"made": "by a test"})
    assert WEIGHTS.tensors(tmp_path / "weights") == {name: each.tolist() for name, each in written.items()}


def changed(change):
    return save({name: change(tensor) for name, tensor in load_file(WEIGHTS.shipped).items()})


def with_entries(**fields):
    whole = WEIGHTS.shipped.read_bytes()
    end = 8 + int.from_bytes(whole[:8], "little")
    header = json.dumps({name: entry | fields for name, entry in json.loads(whole[8:end]).items()}).encode()
    return len(header).to_bytes(8, "little") + header + whole[end:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "not a safetensors file"),
        (lambda: b"\xff" * 64, "not a safetensors file"),
        (lambda: b"\x02" + bytes(7) + b"[]", "not a safetensors file"),
        (lambda: with_entries(shape=7), "not a safetensors file"),
        (lambda: with_entries(data_offsets=[-4, 0]), "damaged or cut short"),
        (lambda: with_entries(data_offsets=None), "damaged or cut short"),
        (lambda: WEIGHTS.shipped.read_bytes()[:-1], "damaged or cut short"),
        (lambda: changed(lambda tensor: tensor.astype("int32")), "not of a type that can be read"),
        (lambda: changed(lambda tensor: tensor[:1]), "not this game's"),
        (lambda: changed(lambda tensor: np.full_like(tensor, np.nan)), "not finite"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "weights").write_bytes(content())
    with pytest.raises(InputError, match=f"cannot use .* as koikoi weights: .*{cause}"):
        WEIGHTS.load(tmp_path / "weights")
