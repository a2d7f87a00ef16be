"""Starts a game from rules, a position or a record. `find` gives the class of the game that they name."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from yanakoi.engine.chance import Chance
from yanakoi.engine.errors import InvalidPosition, InvalidRecord, InvalidRules, quote
from yanakoi.engine.fields import Fields
from yanakoi.engine.game import RECORD_FORMAT, RECORD_VERSION, Game
from yanakoi.engine.options import is_whole

G = TypeVar("G", bound=Game[Any])


def dealt(game_class: type[G], rules: Mapping[str, Any], players: int, seed: int | None = None) -> G:
    game = undealt(game_class, rules, players, Chance(seed))
    game._begin()
    return game


def at_position(find: Callable[[Any], type[G]], position: Any, seed: int | None = None) -> G:
    return _from_position(find, position, Chance(seed))


def replayed(find: Callable[[Any], type[G]], record: Any, seed: int | None = None) -> G:
    chance = Chance(seed)
    if not isinstance(record, Mapping) or record.get("format") != RECORD_FORMAT:
        raise InvalidRecord(f'a record is an object with "format": "{RECORD_FORMAT}"')
    fields = Fields(record, InvalidRecord, {})
    if not is_whole(fields["version"]) or fields["version"] != RECORD_VERSION:
        found = quote(fields["version"])
        raise InvalidRecord(f"the record has format version {found}; this release reads {RECORD_VERSION}")
    log, start = fields["log"], record.get("start")
    fields.require(isinstance(log, list), "log must be a list")
    try:
        game = undealt(find(fields["game"]), fields["rules"], fields["players"], chance)
        if start is not None:
            declared, game = game, _from_position(find, start, chance)
            same = (declared.name, declared.players, declared.rules) == (game.name, game.players, game.rules)
            fields.require(same, "the starting position has another game, rules or number of players")
    except InvalidPosition as error:
        raise InvalidRecord(f"starting position: {error}") from None
    except InvalidRules as error:
        raise InvalidRecord(str(error)) from None
    game._replay(log, begin=start is None)
    return game


def undealt(game_class: type[G], rules: Any, players: Any, chance: Chance) -> G:
    if not isinstance(rules, Mapping):
        raise InvalidRules(f'rules must be an object such as {{"preset": "standard"}}, not {quote(rules)}')
    resolved = game_class._rulebook.resolve(rules)
    counts = game_class._rulebook.PLAYERS
    if not is_whole(players) or players not in counts:
        wanted = " or ".join(map(str, counts))
        raise InvalidRules(f"players must be {wanted} in {game_class.name}, not {quote(players)}")
    return game_class(resolved, int(players), chance)


def _from_position(find: Callable[[Any], type[G]], position: Any, chance: Chance) -> G:
    if not isinstance(position, Mapping):
        raise InvalidPosition(f"a position is an object, not {type(position).__name__}")
    fields = Fields(position, InvalidPosition, {})
    fields.require(isinstance(fields["hands"], list | tuple), "hands must be a list, with one hand a seat")
    try:
        game = undealt(find(fields["game"]), fields["rules"], len(fields["hands"]), chance)
    except InvalidRules as error:
        raise InvalidPosition(str(error)) from None
    game._resigned = fields.seats("resigned", game.players)
    fields.require(len(game._resigned) < game.players, "every seat has resigned")
    game._load(position)
    was_over = game.is_over
    fields.require(not game._concede() or was_over, "only one seat has not resigned, so phase must be over")
    fields.require(not was_over or fields["to_move"] is None, "to_move must be null once the game is over")
    game._start = game.position()
    return game
