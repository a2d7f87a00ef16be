"""Tells a game's events in words, as one seat or a spectator saw them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from rich.text import Text

from yanakoi.cli.output import printable
from yanakoi.cli.pieces import piece, pieces
from yanakoi.coach.names import YAKU, listed
from yanakoi.engine.outcome import outcomes

Event = Mapping[str, Any]

_STEPS = {
    "double_seven": "7 points or more",
    "double_after_call": "the opponent had called",
    "call_bonus": "calls of koi-koi",
}
_ROUND_ENDS = {
    "stop": "by stopping",
    "last-card": "with the last card",
    "after-call": "by scoring after the call",
    "exhausted": "as the hands ran out",
    "lucky": "with a lucky hand",
}
_GAME_ENDS = {
    "rounds": "",
    "bankrupt": ": a score has fallen to 0 or less",
    "yana-maki": "",
    "turn-limit": " with the smallest distance at the turn limit",
    "resigned": " by resignation",
}


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


class Seats:
    """What to call each seat, and the verb that goes with it. A bot is playing those in `stood_in`."""

    def __init__(self, names: Sequence[str], seat: int | None, stood_in: Collection[int] = ()) -> None:
        self.names = ["You" if each == seat else printable(name) for each, name in enumerate(names)]
        for each in stood_in:
            self.names[each] = "Your stand-in" if each == seat else f"{self.names[each]}'s stand-in"
        self._seat = None if seat in stood_in else seat

    def does(self, seat: int, verb: str, *rest: str | Text) -> Text:
        ending = "" if seat == self._seat else "s"
        return Text.assemble((self.names[seat], "bold"), f" {verb}{ending}", *rest)

    def object(self, seat: int) -> str:
        return "you" if seat == self._seat else self.names[seat]

    def totals(self, scores: Sequence[int]) -> str:
        return ", ".join(f"{name} {score}" for name, score in zip(self.names, scores, strict=True))


class Narrator:
    """Tells either game's events, given in order. `seat` is called "You"."""

    def __init__(self, names: Sequence[str], seat: int | None = None, resigned: Collection[int] = ()) -> None:
        self._names, self._seat, self._resigned = names, seat, list(resigned)
        self._people = Seats(names, seat)
        self._late: int | None = None  # whose turn a bot is playing because of the clock

    def tell(self, event: Event) -> list[Text]:
        """The lines for the next event."""
        was_late = self._late
        if event["type"] != "reshuffle":
            self._late = event["seat"] if event.get("timeout") else None
        if self._late is None:
            return self._lines(event, Seats(self._names, self._seat, self._resigned))
        lines = self._lines(event, Seats(self._names, self._seat, {*self._resigned, self._late}))
        notice = self._people.does(self._late, "run", " out of time.")
        return lines if self._late == was_late else [notice, *lines]

    def _lines(self, event: Event, seats: Seats) -> list[Text]:
        match event["type"]:
            case "round-over":
                return _round_over(event, seats)
            case "game-over":
                return [*_game_over(event, seats), *self._lost_all_the_same(event["winners"])]
            case "resign":
                self._resigned.append(event["seat"])
                return [self._people.does(event["seat"], "resign", ".")]
            case "deal" if "round" in event:
                return [Text(), Text.assemble((f"Round {event['round']}. ", "bold"), _deals(event, seats))]
        return [_koikoi(event, seats) or _yanamaki(event, seats)]

    def _lost_all_the_same(self, winners: Sequence[int]) -> list[Text]:
        ended = outcomes(len(self._names), winners, self._resigned)
        return [
            self._people.does(seat, "lose", ", having resigned.") for seat in winners if ended[seat] == "lost"
        ]


def payout_lines(paid: Event) -> list[Text]:
    """A payout as a sum: each yaku, each doubling, and the total."""
    rows = [(f"{YAKU[name]} ({name})", str(points)) for name, points in paid["yaku"].items()]
    if not rows:
        rows.append(("the dealer's points", str(paid["base"])))
    for step in paid["steps"]:
        rows.append((_STEPS[step["rule"]], f"×{step['times']}" if "times" in step else f"+{step['plus']}"))
    lines = [Text(f"  {label:<40}{value:>5}") for label, value in rows]
    return [*lines, Text(f"  {'total':<40}{paid['total']:>5}", "bold")]


def _deals(event: Event, seats: Seats) -> Text:
    return seats.does(event["dealer"], "deal", ". Field: ", pieces(event["field"]))


def _koikoi(event: Event, seats: Seats) -> Text | None:
    match event["type"]:
        case "cut":
            cuts = [
                seats.does(each, "cut", " ", piece(card), ". ") for each, card in enumerate(event["cards"])
            ]
            dealer = event["dealer"]
            return Text.assemble(
                *cuts, "Cut again." if dealer is None else seats.does(dealer, "deal", " first.")
            )
        case "redeal":
            cause = "four of a month on the field" if event["reason"] == "field" else "a lucky hand"
            return Text(f"Round {event['round']} is dealt again: {cause}.")
        case "play" | "turn":
            return seats.does(event["seat"], event["type"], " ", piece(event["card"]))
        case "place":
            return Text("  which stays on the field.")
        case "choice":
            return Text.assemble("  which matches ", pieces(event["options"], " and "), ".")
        case "capture":
            return Text.assemble("  ", piece(event["card"]), " captures ", pieces(event["taken"], ", "), ".")
        case "yaku":
            made = listed(f"{YAKU[name]} {points}" for name, points in event["yaku"].items())
            return seats.does(
                event["seat"], "hold", " ", Text(count(event["points"], "point"), "bold"), f": {made}."
            )
        case "koikoi":
            return seats.does(event["seat"], "call", " ", Text("koi-koi!", "bold magenta"))
        case "stop":
            return seats.does(event["seat"], "stop", ".")
    return None


def _yanamaki(event: Event, seats: Seats) -> Text:
    seat = event.get("seat", 0)
    match event["type"]:
        case "deal":
            return Text.assemble("The tiles are dealt, and ", piece(event["tile"]), " opens the table.")
        case "mode":
            return seats.does(seat, "name", f" the mode {event['mode']}.")
        case "lay":
            wild = f" as {event['rung']}" if event["wild"] else ""
            return seats.does(seat, "lay", " ", piece(event["tile"]), f"{wild}, going {event['direction']}.")
        case "change":
            return seats.does(seat, "lay", " ", piece(event["tile"]), " to change the mode.")
        case "name":
            return seats.does(seat, "lay", " ", piece(event["tile"]), f": the mode is now {event['mode']}.")
        case "draw":
            drawn = pieces(event.get("tiles", ()), ", ") or count(event["count"], "tile")
            sources = listed(dict.fromkeys(event["sources"] or [event["sucanga"]]))
            return seats.does(seat, "draw", " ", drawn, f" from sucanga {sources}.")
        case "reshuffle":
            return Text(
                f"The sucangas are empty: {count(event['count'], 'tile')} from the table refill them."
            )
        case "keep":
            return seats.does(seat, "draw", " nothing.")
        case "leave":
            return seats.does(seat, "steal", " nothing.")
        case "steal":
            tile = piece(event["tile"]) if "tile" in event else "a tile"
            ending = "." if event["kept"] else ", but it is treasured and goes back."
            return seats.does(seat, "steal", " ", tile, f" from {seats.object(event['victim'])}{ending}")
    return seats.does(seat, "call", " ", Text("yana maki! ", "bold magenta"), pieces(event["hand"]))


def _round_over(event: Event, seats: Seats) -> list[Text]:
    totals = Text(f"Score: {seats.totals(event['scores'])}.")
    if event["winner"] is None:
        return [Text(f"Round {event['round']} has no winner: the hands ran out."), totals]
    lines = [seats.does(event["winner"], "win", f" round {event['round']} {_ROUND_ENDS[event['end']]}.")]
    if "shown" in event:
        lines.append(Text.assemble("  ", pieces(event["shown"])))
    lines += payout_lines(event)
    if min(event["points"]) < 0:
        lines.append(seats.does(1 - event["winner"], "pay", " the same."))
    return [*lines, totals]


def _game_over(event: Event, seats: Seats) -> list[Text]:
    winners, why = event["winners"], _GAME_ENDS[event["reason"]]
    if len(winners) == 1:
        line = seats.does(winners[0], "win", f" the game{why}.")
    else:
        line = Text(f"The win is shared by {listed(map(seats.object, winners))}{why}.")
    line.stylize("bold")
    return [Text(), line]
