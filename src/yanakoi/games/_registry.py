"""Starts a game from its name, a position or a record."""

from collections.abc import Mapping
from typing import Any

from yanakoi._errors import InvalidPosition, InvalidRecord, InvalidRules, quote
from yanakoi.games._chance import Chance
from yanakoi.games._fields import Fields
from yanakoi.games._game import RECORD_FORMAT, RECORD_VERSION, Game
from yanakoi.games._history import deep_copy
from yanakoi.games._options import Rules, is_whole
from yanakoi.games.koikoi._game import KoiKoi
from yanakoi.games.yanamaki._game import YanaMaki

CLASSES: dict[str, type[Game]] = {game.name: game for game in (KoiKoi, YanaMaki)}
GAMES = tuple(CLASSES)


def new_game(
    name: str,
    rules: str | Mapping[str, Any] = "standard",
    players: int = 2,
    seed: int | None = None,
    **options: Any,
) -> Game:
    """Deal a new game. `rules` is a preset's name, or a mapping of `preset` and options.

    One seed and the same moves always give the same game. Raises InvalidRules.

    >>> new_game("yanamaki", "quick", players=3, seed=1).to_move
    0
    """
    game = undealt(name, _with_options(rules, options), players, Chance(seed))
    game._begin()
    return game


def describe(name: str, rules: str | Mapping[str, Any] = "standard", **options: Any) -> dict[str, Any]:
    """A game's presets, options and pieces, and its yaku or modes under these rules. Raises InvalidRules.

    >>> describe("koikoi", "japanese")["rules"]["calls"]
    'unlimited'
    """
    book = _game_class(name)._rulebook
    resolved = book.resolve(_with_options(rules, options))
    return {
        "game": name,
        "players": list(book.PLAYERS),
        "presets": deep_copy(book.PRESETS),
        "options": {key: option.described() for key, option in book.OPTIONS.items()},
        "rules": resolved,
        **book.describe(resolved),
    }


def from_position(position: Mapping[str, Any], seed: int | None = None) -> Game:
    """A game with no history that stands at `position`; `seed` drives the chance to come.

    Raises InvalidPosition.
    """
    return _from_position(position, Chance(seed))


def from_record(record: Mapping[str, Any], seed: int | None = None) -> Game:
    """Replay a record, checking every entry. An unfinished game plays on, with `seed` for new chance.

    Raises InvalidRecord, naming the entry at fault.
    """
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
        game = undealt(fields["game"], fields["rules"], fields["players"], chance)
        if start is not None:
            declared, game = game, _from_position(start, chance)
            same = (declared.name, declared.players, declared.rules) == (game.name, game.players, game.rules)
            fields.require(same, "the starting position has another game, rules or number of players")
    except InvalidPosition as error:
        raise InvalidRecord(f"starting position: {error}") from None
    except InvalidRules as error:
        raise InvalidRecord(str(error)) from None
    game._replay(log, begin=start is None)
    return game


def undealt(name: Any, rules: Any, players: Any, chance: Chance) -> Game:
    game_class = _game_class(name)
    if not isinstance(rules, Mapping):
        raise InvalidRules(f'rules must be an object such as {{"preset": "standard"}}, not {quote(rules)}')
    resolved: Rules = game_class._rulebook.resolve(rules)
    counts = game_class._rulebook.PLAYERS
    if not is_whole(players) or players not in counts:
        raise InvalidRules(f"players must be {' or '.join(map(str, counts))} in {name}, not {quote(players)}")
    return game_class(resolved, int(players), chance)


def _game_class(name: Any) -> type[Game]:
    if not isinstance(name, str) or name not in CLASSES:
        raise InvalidRules(f"there is no game {quote(name)}; choose from {', '.join(GAMES)}")
    return CLASSES[name]


def _with_options(rules: Any, options: Mapping[str, Any]) -> dict[str, Any]:
    return {**(rules if isinstance(rules, Mapping) else {"preset": rules}), **options}


def _from_position(position: Any, chance: Chance) -> Game:
    if not isinstance(position, Mapping):
        raise InvalidPosition(f"a position is an object, not {type(position).__name__}")
    fields = Fields(position, InvalidPosition, {})
    fields.require(isinstance(fields["hands"], list | tuple), "hands must be a list, with one hand a seat")
    try:
        game = undealt(fields["game"], fields["rules"], len(fields["hands"]), chance)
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
