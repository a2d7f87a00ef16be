from yanakoi.games.stones import kernel

from yanakoi.engine import options

PLAYERS = (2,)
OPTIONS = {"tricks": options.Option("int", min=1, max=2)}
PRESETS = {"standard": {"tricks": 2}}
NAMES = tuple(f"stone-{stone + 1}" for stone in range(kernel.OUTCOMES))


def resolve(given):
    return options.resolve(PRESETS, OPTIONS, given)


def blank_state(rules, players):
    s = [0] * kernel.SIZE
    s[kernel.TRICKS] = rules["tricks"]
    kernel.start(s)
    return s


def describe(rules):
    return {"pieces": [{"id": name} for name in NAMES]}
