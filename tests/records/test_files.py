"""Record files: the format's promises, and every way in which a file may be saved or spoilt."""

import codecs
import datetime
import json
from pathlib import Path

import jsonschema
import pytest

import yanakoi
from tests.records.games import koikoi_ai, played
from yanakoi import InvalidRecord, records

SAMPLES = Path(__file__).parent / "samples"
# These files are never rewritten: every later release must open them to these results.
KEPT = {
    "v1-koikoi.json": ([3, 0], [0], 39),
    "v1-koikoi-imported.json": ([28, 32], [1], 43),
    "v1-yanamaki.json": ([1, 0, 0, 0], [0], 158),
}
RECORD = records.labelled(played(rounds=1), ["愛子", None], [None, "greedy"], "2026-03-21T18:30:00Z")


@pytest.mark.parametrize("name", KEPT)
def test_the_samples_of_every_format_version_open(name):
    record = records.load(SAMPLES / name)
    game = yanakoi.from_record(record)
    assert (game.scores, game.winners, game.log_length) == KEPT[name]
    assert record["names"][0] == "愛子" and record["date"].startswith("2026-03-21")
    jsonschema.validate(json.loads((SAMPLES / name).read_bytes()), records.schema())


def test_the_samples_hold_every_kind_of_entry_and_the_current_version():
    samples = [json.loads(path.read_bytes()) for path in SAMPLES.glob("*.json")]
    kinds = {frozenset(entry) for sample in samples for entry in sample["log"]}
    assert len(kinds) == len(records.schema()["properties"]["log"]["items"]["oneOf"])
    assert RECORD["version"] in {sample["version"] for sample in samples}


def test_the_schema_takes_what_the_engine_writes_and_refuses_a_wrong_shape():
    jsonschema.Draft202012Validator.check_schema(records.schema())
    validator = jsonschema.Draft202012Validator(records.schema())
    assert validator.is_valid(RECORD) and validator.is_valid(played("yanamaki", moves=30).record())
    for wrong in ({"version": 2}, {"names": "Ann"}, {"log": [{"seat": 0}]}, {"log": [{"chance": "deal"}]}):
        assert not validator.is_valid(RECORD | wrong)


@pytest.mark.parametrize("data", [RECORD, koikoi_ai()[0]], ids=["yanakoi", "koikoi-ai"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "marked-be", "utf-32"]
)
def test_a_file_reads_the_same_however_it_was_saved(data, encoding):
    plain = records.loads(json.dumps(data))
    for layout in ({"indent": "\t"}, {"separators": (",", ":"), "sort_keys": True}):
        text = ("\n " + json.dumps(data, ensure_ascii=False, **layout) + "\n\n").replace("\n", "\r\n")
        marked = encoding == "marked-be"
        content = codecs.BOM_UTF16_BE + text.encode("utf-16-be") if marked else text.encode(encoding)
        assert records.loads(content) == plain
    assert plain["names"][0] == "愛子"


def test_a_saved_record_loads_as_it_was(tmp_path):
    records.save(RECORD, tmp_path / "game.json")
    assert records.load(tmp_path / "game.json") == RECORD
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]
    with pytest.raises(ValueError, match="cannot write"):
        records.save(RECORD, tmp_path / "missing" / "game.json")


def test_a_bare_record_gains_its_result_and_loses_unknown_keys():
    game = played(rounds=1)
    record = records.loads(json.dumps(game.record() | {"note": 1, "players": 2.0}))
    assert record["result"] == {"scores": game.scores, "winners": game.winners}
    assert record["names"] == [None, None] and "note" not in record


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{\n"format": }', "line 2, column 11"),
        (b"[]", "neither a yanakoi record"),
        (b" " * 5_000_001, "over 5 MB"),
        (b"[" * 1_000_000, "nests more than 16"),
        (b'{"format":' + b"[" * 17 + b"]" * 17 + b"}", "nests more than 16"),
        (b'{"format": 1, "format": 2}', "'format' appears twice"),
        (b'{"format": NaN}', "NaN"),
        (b'{"format": ' + b"9" * 5000 + b"}", "too many digits"),
        ('{"format": "Núria"}'.encode("cp1252"), "save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_spoilt_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(InvalidRecord, match=cause):
        records.loads(content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "format version 2"),
        ({"names": ["Ann"]}, "names must be a list of 2"),
        ({"names": ["x" * 101, None]}, "up to 100 characters"),
        ({"bots": ["\ud800", None]}, "not valid Unicode"),
        ({"date": "01/02/2026"}, "year first"),
        ({"date": 5}, "year first"),
        ({"date": "2026/21/03"}, "'2026/21/03' is not a real day"),
        ({"date": "2026-03-21 6:30 PM"}, "24-hour time"),
        ({"result": {"scores": [99, 0], "winners": [0]}}, "its log leads to"),
        ({"log": RECORD["log"][:-1]}, "stops before the game ends"),
        ({"log": [{}] * 70_001}, "more than 70,000 entries"),
    ],
)
def test_a_record_with_a_wrong_label_is_refused(change, cause):
    with pytest.raises(InvalidRecord, match=cause):
        records.loads(json.dumps(RECORD | change))


@pytest.mark.parametrize("name", ["v1-koikoi-imported.json", "v1-yanamaki.json"])
def test_steps_pass_through_every_position(name):
    record = records.load(SAMPLES / name)
    marks = [index for index, entry in enumerate(record["log"]) if "chance" not in entry]
    walked = [(game.position(), entry) for game, entry in records.steps(record)]
    assert [entry for _, entry in walked] == [*(record["log"][mark] for mark in marks), None]
    assert walked[9][0] == yanakoi.from_record(record | {"log": record["log"][: marks[9]]}).position()
    assert [(game.position(), entry) for game, entry in records.steps(record, 9)] == walked[9:]
    assert walked[-1][0] == yanakoi.from_record(record).position()


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2026/03/21", "2026-03-21"),
        ("2026.3.1", "2026-03-01"),
        ("2026年3月21日", "2026-03-21"),
        ("20260321", "2026-03-21"),
        ("2026/03/21 8:30", "2026-03-21T08:30:00"),
        ("2026/03/21, 18:30:05+09:00", "2026-03-21T18:30:05+09:00"),
        ("2026-03-21-15-09", "2026-03-21T15:09:00"),
        ("2026-03-21_15-09-08", "2026-03-21T15:09:08"),
        ("2026-03-21T15-09", "2026-03-21T15:00:00-09:00"),
        ("2026-03-21T18:30:00.250Z", "2026-03-21T18:30:00+00:00"),
    ],
)
def test_a_date_that_starts_with_its_year_is_read(written, read):
    assert records.loads(json.dumps(RECORD | {"date": written}))["date"] == read


def test_a_game_stands_for_its_record(tmp_path):
    game = played(moves=3)
    record = records.labelled(game)
    assert records.loads(records.dumps(game)) == record
    records.save(game, tmp_path / "game.json")
    assert records.load(tmp_path / "game.json") == record
    assert [entry for _, entry in records.steps(game, 1)] == [entry for _, entry in records.steps(record, 1)]
    assert records.review(game, effort=0.01) == records.review(record=record, effort=0.01)
    assert records.labelled(game, date=datetime.date(2026, 3, 21))["date"] == "2026-03-21"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: records.dumps(None), "a record or a Game is needed, not NoneType"),
        (lambda: records.dumps(played(moves=0).view(0)), 'a record has a "log"'),
        (lambda: records.dumps(RECORD | {"names": {"Ann"}}), "set is not JSON"),
        (lambda: records.save("game.json", RECORD), "a record or a Game is needed, not str"),
        (lambda: records.save(RECORD, None), "save takes a file's path"),
        (lambda: records.steps(SAMPLES / "v1-koikoi.json"), "records.load reads a file"),
        (lambda: records.steps(RECORD | {"log": [1]}), "lists objects"),
        (lambda: records.review("game.json"), "records.load reads a file"),
        (lambda: records.labelled(RECORD), "from_record gives a record's game"),
        (lambda: records.loads(RECORD), "text or bytes, not dict"),
        (lambda: records.loads(SAMPLES / "v1-koikoi.json"), "load takes a path"),
        (lambda: records.load(RECORD), "a file's path, not dict"),
        (lambda: records.load(records.dumps(RECORD)), "not its content"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_wrong_kind_of_thing_is_refused_with_what_is_needed(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_move_that_the_clock_made_stays_marked_in_a_file(tmp_path):
    record = json.loads(json.dumps(RECORD))
    next(entry for entry in record["log"] if "move" in entry)["timeout"] = True
    records.save(record, tmp_path / "game.json")
    assert records.load(tmp_path / "game.json") == record
    validator = jsonschema.Draft202012Validator(records.schema())
    assert validator.is_valid(record)
    assert not validator.is_valid(record | {"log": [{"seat": 0, "move": "stop", "timeout": "yes"}]})
