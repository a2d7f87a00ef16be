"""What the adviser says about a position that cannot arise."""

import pytest

from tests.records.games import CARDS
from yanakoi.host.advice import advise

SANKO = ["jan-crane", "mar-curtain", "aug-moon"]
BLUE = ["jun-ribbon", "sep-ribbon", "oct-ribbon"]
UNLIMITED = {"preset": "japanese"}


@pytest.mark.parametrize(
    ("entered", "blamed"),
    [
        ({"round": 5, "rules": {"rounds": 3}}, ("round", None, "past-last-round")),
        ({"calls": [8, 0], "called_at": [5, 0], "rules": UNLIMITED}, ("calls", None, "too-many-calls")),
        ({"called_at": [6, 6]}, ("called_at", None, "second-call")),
        ({"calls": [0, 1], "rules": UNLIMITED}, ("called_at", 1, "calls-disagree")),
        ({"called_at": [7, 0]}, ("called_at", 0, "over-captures")),
        ({"called_at": [0, 7]}, ("called_at", 1, "over-captures")),
        ({"scores": [60, 0], "rules": {"preset": "koikoi-ai"}}, ("scores", None, "match-over")),
        ({"called_at": [0, 6], "question": "decide"}, ("question", None, "not-asked")),
        ({"hand": CARDS[:1], "captured": [CARDS[1:], []]}, ("captured", None, "too-many-cards")),
        ({"hand": CARDS[:4], "captured": [CARDS[4:42], []]}, ("captured", None, "too-many-cards")),
    ],
)
def test_an_impossible_position_is_answered_with_the_field_and_the_cause(entered, blamed):
    advice = advise("koikoi", {"hand": ["feb-plain1"], "captured": [SANKO, BLUE]} | entered)
    assert advice["problem"] == "impossible"
    assert (advice.get("field"), advice.get("seat"), advice.get("cause")) == blamed
