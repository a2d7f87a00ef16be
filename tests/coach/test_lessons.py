"""The lessons' deals do what their words say, whatever chance does."""

import pytest

import yanakoi
from tests.games import book_yanamaki as book
from yanakoi.coach import lessons
from yanakoi.words.catalogue import entries


def taught(name, seed):
    """Yields each step with the pupil's view, and last of all the finished game's."""
    game = yanakoi.from_record(lessons.lesson(name).record(), seed)
    opponent = yanakoi.bot(lessons.OPPONENT)
    for step in (each["move"] for each in lessons.script(name)["steps"]):
        yield step, game.view(0)
        allowed = [move for move in game.view(0)["legal_moves"] if f"{move} ".startswith(f"{step} ")]
        game.play(allowed[seed % len(allowed)])
        while game.to_move == 1:
            game.play(opponent.choose(game.view(1)))
    yield "end", game.view(0)


@pytest.mark.parametrize("name", ["koikoi", "yanamaki"])
def test_each_page_has_words_and_points_at_real_pieces(name):
    pages = [page for step in lessons.script(name)["steps"] for page in step["pages"]]
    prefix = f"lesson.{name}."
    worded = [key.removeprefix(prefix) for key in entries("en") if key.startswith(prefix)]
    assert worded == [*(page["id"] for page in pages), "done"]
    pieces = {piece["id"] for piece in yanakoi.describe(name)["pieces"]}
    assert {piece for page in pages for piece in page.get("pieces", ())} <= pieces


def test_the_koikoi_lesson_is_as_its_words_say():
    views = dict(taught("koikoi", 0))
    assert {"sep-ribbon", "sep-plain1"} <= set(views["play mar-plain1"]["captured"][0])
    assert {"jul-boar", "jun-butterflies"} <= set(views["play oct-plain1"]["captured"][1])
    assert views["play oct-plain1"]["matches"]["oct-plain1"] == ["oct-deer"]
    assert not any(views["play apr-plain1"]["matches"].values())
    assert (views["koikoi"]["stop"]["total"], views["koikoi"]["matches"]["dec-phoenix"]) == (
        6,
        ["dec-plain1"],
    )
    end = views["end"]
    assert (end["winners"], end["scores"], end["rounds"][0]["yaku"]) == ([0], [20, 0], {"shiko": 10})


def test_the_yanamaki_lesson_is_won_as_its_words_say_whichever_tile_is_stolen():
    stolen = set()
    for seed in range(80):
        views = dict(taught("yanamaki", seed))
        changing = views["change moche-13"]
        assert (changing["progress"]["pieces"], len(changing["hand"])) == (5, 7)
        assert not any(move.startswith(("up", "down")) for move in changing["legal_moves"])
        stolen |= set(filter(book.is_plain, changing["hand"]))
        robbery = views["yana-maki"]["events"][-1]
        assert (robbery["type"], robbery["victim"], robbery["kept"]) == ("steal", 0, False)
        assert views["end"]["winners"] == [0]
    assert len(stolen) == 9, "the seeds must try every tile that the opponent holds"
