"""Seeded games, and all that is said of them without compiling."""

from itertools import islice

import yanakoi
from tests.released.compare import Keys, digest, trail
from yanakoi import coach, records

# Whole games are long, so only one seed plays to the preset's own end.
_SHORT = {"koikoi": {"rounds": 3}, "yanamaki": {"turn_limit": 16}}
_BOT_MOVES = 80


def tables(name):
    described = yanakoi.describe(name)
    return [(preset, players) for preset in described["presets"] for players in described["players"]]


def played(name, preset, players, seed, **options):
    """One game at each step. `greedy` brings it to an end, and a quarter of the moves stray from its ways."""
    game, greedy = yanakoi.new_game(name, preset, players, seed, **options), yanakoi.bot("greedy")
    step = 0
    yield game
    while not game.is_over:
        luck, legal = int(digest([seed, step]), 16), game.legal_moves()
        view = game.view(game.to_move, since=game.event_count)
        game.play(greedy.choose(view) if luck % 4 else legal[luck // 4 % len(legal)])
        step += 1
        yield game


def _states(steps, keys):
    events = entries = 0
    for game in steps:
        views = [game.view(seat, since=events) for seat in (None, *range(game.players))]
        yield keys.only({"views": views, "position": game.position(), "log": game.log(entries)})
        events, entries = game.event_count, game.log_length
    replayed = yanakoi.from_record(game.record())
    views = [each.view(seat) for each in (game, replayed) for seat in (None, *range(game.players))]
    yield keys.only({"views": views, "record": game.record(), "labelled": records.labelled(game)})


def _resigning(name, players):
    *_, game = islice(played(name, "standard", players, 4), 10)
    for seat in range(1, players):
        game.resign(seat)
        yield game


def seeded(name, tree=None):
    keys, games = Keys(tree), {}
    for preset, players in tables(name):
        for seed in (1, 2, 3):
            whole = seed == 1 and (players == 2 or preset == "quick")
            steps = played(name, preset, players, seed, **({} if whole else _SHORT[name]))
            games[f"{preset}, {players} players, seed {seed}"] = trail(_states(steps, keys))
    for players in yanakoi.describe(name)["players"]:
        games[f"{players} players resign"] = trail(_states(_resigning(name, players), keys))
    return {"keys": keys.tree, "games": games}


def described(name, tree=None):
    keys, standard = Keys(tree), yanakoi.describe(name)
    found = {key: standard[key] for key in ("players", "presets", "options")}
    for preset in standard["presets"]:
        rest = {key: value for key, value in yanakoi.describe(name, preset).items() if key not in found}
        found[f"under {preset}"] = {key: digest(value) for key, value in keys.only(rest).items()}
    return {"keys": keys.tree, "described": found}


def _moves(game, bot):
    while not game.is_over:
        game.play(move := bot.choose(game.view(game.to_move)))
        yield move


def simple_bots(name):
    return {
        f"{level}, {preset}, {players} players": trail(
            islice(_moves(yanakoi.new_game(name, preset, players, 5), yanakoi.bot(level, seed=6)), _BOT_MOVES)
        )
        for level in ("random", "greedy", "easy", "medium")
        for preset, players in tables(name)
    }


def _compared_as_released(view, best, played):
    """`compare` is exempt: it blamed a move for what is true of the other too. Its facts are still held."""
    good, bad = coach.reasons(view, best), coach.drawbacks(view, best)
    return {
        "best": [fact for fact in good if fact not in coach.reasons(view, played)] or good,
        "played": [fact for fact in coach.drawbacks(view, played) if fact not in bad + good],
    }


def _coaching(steps, keys, sentences):
    for game in steps:
        view = game.view(game.to_move)
        said = {}
        for move in view["legal_moves"]:
            facts = [coach.reasons(view, move), coach.drawbacks(view, move)]
            compared = _compared_as_released(view, view["legal_moves"][0], move)
            said[move] = keys.only([*facts, compared])
            for fact in (*facts[0], *facts[1]):
                sentences.setdefault(fact["code"], coach.sentence(fact))
            said[move].append([coach.sentence(fact) for each in facts for fact in each])
        yield said


def coached(name, tree=None):
    keys, sentences, games = Keys(tree), {}, {}
    for preset, players in tables(name):
        steps = islice(played(name, preset, players, 7), 80)
        games[f"{preset}, {players} players"] = trail(_coaching(steps, keys, sentences))
    return {"keys": keys.tree, "games": games, "sentences": sentences}
