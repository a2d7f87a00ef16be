"""Whatever is done to a move, rules, a position or a record: only the named error, or a game that plays."""

import json
import random
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yanakoi
from tests.games import book_koikoi, book_yanamaki

PIECES = [*book_koikoi.DECK, *sorted(set(book_yanamaki.all_tiles()))]
WORDS = (
    "play take stop koikoi take-played take-drawn decide over open start up down change refill steal odd even"
)
SCALARS = st.one_of(
    st.integers(-2, 16),
    st.sampled_from([*WORDS.split(), *book_koikoi.PRESETS, "yanamaki", "quick"]),
    st.sampled_from(PIECES),
    st.sampled_from([None, True, False, 1.0, float("nan"), 10**30, "", "\0", "\ud800"]),
)
JUNK = st.one_of(
    SCALARS, SCALARS, st.lists(SCALARS, max_size=3), st.dictionaries(st.text(max_size=3), SCALARS)
)
GAMES = st.tuples(st.sampled_from(yanakoi.GAMES), st.integers(0, 39))


@cache
def under_way(name, seed):
    rng = random.Random(seed)
    game = yanakoi.new_game(name, "japanese" if name == "koikoi" else "quick", seed=seed)
    for _ in range(seed):
        game.play(rng.choice(game.legal_moves()))
    return game


def mangled(data, original):
    """A copy with a few parts replaced, removed or doubled, or a piece moved from one list to another."""
    root = [deepcopy(original)]
    for _ in range(data.draw(st.integers(1, 2))):
        parent, key = root, 0
        while (
            isinstance(parent[key], dict | list)
            and parent[key]
            and (parent is root or data.draw(st.booleans()))
        ):
            parent = parent[key]
            key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        how = data.draw(st.sampled_from(["replace", "replace", "remove", "double"]))
        if how == "remove" and parent is not root:
            del parent[key]
        elif how == "double" and isinstance(parent, list):
            parent.append(deepcopy(parent[key]))
        else:
            parent[key] = data.draw(JUNK)
    return root[0]


def loads_or_refuses(load, given_input, error):
    before = repr(given_input)
    try:
        game = load(given_input)
    except error as refusal:
        assert 0 < len(str(refusal)) < 2000
    else:
        plays_on(game)
    assert repr(given_input) == before


def plays_on(game):
    rng = random.Random(0)
    for _ in range(25):
        if not game.is_over:
            game.play(rng.choice(game.view(game.to_move)["legal_moves"]))
    again = yanakoi.from_record(json.loads(json.dumps(game.record())))
    assert again.position() == game.position()


@settings(max_examples=300)
@given(GAMES, st.one_of(JUNK, st.text(), st.lists(SCALARS.map(str), max_size=3).map(" ".join)))
def test_any_move_is_played_or_refused_without_a_trace_or_a_hidden_piece(which, move):
    game = under_way(*which).copy()
    view, record = game.view(game.to_move), game.record()
    try:
        game.play(move)
    except yanakoi.IllegalMove as refusal:
        assert (game.view(game.to_move), game.record()) == (view, record)
        named = set(str(refusal).partition(" is not legal")[2].replace(",", " ").replace(".", " ").split())
        assert named & set(PIECES) <= {*view["hand"], *view.get("field", ()), view.get("pending"), "black"}
    else:
        assert " ".join(move.lower().split()) in view["legal_moves"]


@settings(max_examples=150)
@given(GAMES, st.data())
def test_mangled_rules(which, data):
    rules = mangled(data, under_way(*which).rules)
    loads_or_refuses(lambda given: yanakoi.new_game(which[0], given, seed=1), rules, yanakoi.InvalidRules)


@settings(max_examples=400)
@given(GAMES, st.data())
def test_mangled_positions(which, data):
    position = mangled(data, under_way(*which).position())
    loads_or_refuses(lambda given: yanakoi.from_position(given, 1), position, yanakoi.InvalidPosition)


@settings(max_examples=300)
@given(GAMES, st.data())
def test_mangled_records(which, data):
    record = under_way(*which).record()
    if data.draw(st.booleans()):
        record = mangled(data, record)
    else:
        index = data.draw(st.integers(0, len(record["log"]) - 1))
        record["log"][index] = mangled(data, record["log"][index])
    loads_or_refuses(lambda given: yanakoi.from_record(given, 1), record, yanakoi.InvalidRecord)


@pytest.mark.parametrize("name", yanakoi.GAMES)
def test_positions_with_pieces_moved_about_are_refused_or_play_on(name):
    rng = random.Random(1)
    for trial in range(200):
        position = under_way(name, trial % 40).position()
        groups = [*position["hands"], *position.get("captured", ()), *position.get("sucangas", ())]
        groups += [position[key] for key in ("field", "pile", "table") if key in position]
        source, target = rng.sample(groups, 2)
        for _ in range(min(len(source), rng.choice([1, 2, 99]))):
            target.append(source.pop())
        loads_or_refuses(lambda given: yanakoi.from_position(given, 1), position, yanakoi.InvalidPosition)
