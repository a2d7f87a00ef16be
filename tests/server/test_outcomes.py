"""What a table says of how it ended, and of whom."""

import pytest

from tests.server.api import Table, refused


def test_whoever_resigned_has_lost_and_is_offered_no_move(live):
    table = Table(live, "yanamaki", ["me", "open", "open"])
    state = table.post("resign", 0).json()
    assert state["view"]["to_move"] == 0 and state["view"]["legal_moves"] == []
    assert not any(tile["moves"] for tile in state["view"]["tiles"].values())
    assert [seat["outcome"] for seat in state["facts"]["seats"]] == ["lost", None, None]
    last = table.post("resign", 2).json()
    assert [seat["outcome"] for seat in last["facts"]["seats"]] == ["lost", "won", "lost"]


def test_a_closed_table_names_the_cause(live):
    table = Table(live, join=False)
    assert table.post("leave", 0).json()["facts"]["closed_by"] == "host"
    assert table.join().json()["message"] == "This table was closed by its host."


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u200b", "\uffa0\u115f"], ids=ascii)
def test_a_name_that_draws_nothing_is_refused(live, name):
    assert refused(Table(live, join=False).join(name)) == (422, "bad-name")
