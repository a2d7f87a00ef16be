"""Chooses the sentences for an event, by the `web/games/<name>/narration.json` that the page reads too.

An event's sentence is `event.<type>`, unless the file has a rule for that type which fits. The first such
rule is taken. A rule has:

    say    the key, after `event.`; a `{field}` in it stands for the field's value
    if     fields that must be there, and not null, false or empty
    you    a field that must be the listener's seat
    seat   the field that holds the subject, `seat` by default. With `each`, the sentence is said of every
           seat, and the search for a rule goes on
    own    for a placeholder, the list by seat from which it takes the subject's entry
"""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from yanakoi.words.catalogue import WEB

Rule = TypedDict(
    "Rule",
    {
        "say": str,
        "if": NotRequired[list[str]],
        "you": NotRequired[str],
        "seat": NotRequired[str],
        "own": NotRequired[dict[str, str]],
    },
)


class Sentence(NamedTuple):
    key: str
    seat: int | None
    fields: Mapping[str, Any]


@cache
def rules_of(game: str) -> dict[str, list[Rule]] | None:
    """By the event's type. None for a game that has no words."""
    path = WEB / "games" / game / "narration.json"
    return json.loads(path.read_bytes())["sentences"] if path.exists() else None


def sentences(
    rules: Mapping[str, list[Rule]], event: Mapping[str, Any], players: int, you: int | None
) -> Iterator[Sentence]:
    for rule in [*rules.get(event["type"], ()), Rule(say=event["type"])]:
        if not all(_given(event.get(field)) for field in rule.get("if", ())):
            continue
        if "you" in rule and event[rule["you"]] != you:
            continue
        subject = rule.get("seat", "seat")
        seats: list[Any] = list(range(players)) if subject == "each" else [event.get(subject)]
        for seat in seats:
            own = {name: event[field][seat] for name, field in rule.get("own", {}).items()}
            yield Sentence(f"event.{rule['say'].format_map(event)}", seat, {**event, **own})
        if subject != "each":
            return


def _given(value: object) -> bool:
    return value is not None and value is not False and value != []  # seat 0 is given
