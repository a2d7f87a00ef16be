"""What captured cards are worth, and what a win pays."""

from yanakoi.engine.jit import Ints, inlined, jitable, popcount
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import (
    ANIMALS,
    BLOSSOM_VIEWING,
    BLUE,
    BOAR_DEER_BUTTERFLIES,
    DECK,
    LIGHTS,
    MOON_VIEWING,
    PAULOWNIA,
    PLAINS,
    POETRY,
    RAIN_MAN,
    RIBBONS,
    SAKE_CUP,
    WILLOW,
    full_months,
    odd_months,
)

# Each yaku's category, the cards that count towards it, and how many of them it needs.
_TABLE = {
    "goko": ("lights", LIGHTS, 5),
    "shiko": ("lights", LIGHTS & ~RAIN_MAN, 4),
    "ame-shiko": ("lights", LIGHTS, 4),
    "sanko": ("lights", LIGHTS & ~RAIN_MAN, 3),
    "tsukimi": ("tsukimi", MOON_VIEWING, 2),
    "hanami": ("hanami", BLOSSOM_VIEWING, 2),
    "inoshikacho": ("animals", BOAR_DEER_BUTTERFLIES, 3),
    "tane": ("animals", ANIMALS, 5),
    "akatan": ("ribbons", POETRY, 3),
    "aotan": ("ribbons", BLUE, 3),
    "akatan-aotan": ("ribbons", POETRY | BLUE, 6),
    "tanzaku": ("ribbons", RIBBONS, 5),
    "tsukifuda": ("tsukifuda", DECK, 4),
    "kasu": ("kasu", PLAINS | SAKE_CUP, 10),
}
NAMES = tuple(_TABLE)
CATEGORIES = tuple(row[0] for row in _TABLE.values())
CARDS = tuple(row[1] for row in _TABLE.values())
NEEDS = tuple(row[2] for row in _TABLE.values())
GOKO, SHIKO, AME_SHIKO, SANKO, TSUKIMI, HANAMI, INOSHIKACHO = range(7)
TANE, AKATAN, AOTAN, BOTH_TAN, TANZAKU, TSUKIFUDA, KASU = range(7, 14)
VIEWINGS = (NAMES[TSUKIMI], NAMES[HANAMI])

NO_LUCK, TESHI, KUTTSUKI = range(3)
LUCKY_NAMES = ("", "teshi", "kuttsuki")
LUCKY_POINTS = 6
# The options that multiply a win.
FACTORS = ("call_bonus", "double_seven", "double_after_call", "call_multiplier", "field_lights")


@inlined
def _worth(value: int, held: int, need: int, extra: int) -> int:
    """A yaku's value once `need` cards are held, and `extra` on top. A value of 0 turns it off."""
    return (value + extra) * ((held >= need) & (value > 0))


@inlined
def tsukifuda_cards(s: Ints) -> int:
    return 15 << 4 * (s[st.ROUND] - 1) if s[st.ROUND_MONTH_ONLY] else DECK


@inlined
def animal_cards(s: Ints) -> int:
    return ANIMALS ^ SAKE_CUP if s[st.SAKE_CUP] == st.CUP_PLAIN else ANIMALS


@inlined
def plain_cards(s: Ints) -> int:
    return PLAINS if s[st.SAKE_CUP] == st.CUP_ANIMAL else PLAINS | SAKE_CUP


@inlined
def rain_cards(s: Ints) -> int:
    """The cards whose captor scores no viewing."""
    return WILLOW * (s[st.RAIN] > 0) | PAULOWNIA * (s[st.RAIN] > 1)


def counting(s: Ints, index: int) -> int:
    """The cards that count towards a yaku under these options."""
    return animal_cards(s) if index == TANE else plain_cards(s) if index == KASU else CARDS[index]


def kind_cards(s: list[int], index: int) -> int:
    """The cards of which further ones may raise a yaku."""
    kinds = {"animals": animal_cards(s), "ribbons": RIBBONS, "kasu": plain_cards(s)}
    return kinds.get(CATEGORIES[index], 0)


def most_extra(s: list[int], index: int) -> int:
    return max(popcount(kind_cards(s, index)) - NEEDS[index], 0)


@inlined
def judge(s: Ints, cards: int, called: bool) -> tuple[int, ...]:
    """The points that each yaku scores, in the order of NAMES."""
    lights, animals, ribbons = popcount(cards & LIGHTS), popcount(cards & ANIMALS), popcount(cards & RIBBONS)
    plains, poetry, blue = popcount(cards & CARDS[KASU]), popcount(cards & POETRY), popcount(cards & BLUE)
    if s[st.SAKE_CUP]:
        animals, plains = popcount(cards & animal_cards(s)), popcount(cards & plain_cards(s))
    dry, extras, value = cards & RAIN_MAN == 0, s[st.SET_EXTRAS], st.VALUE

    beasts = popcount(cards & BOAR_DEER_BUTTERFLIES)
    inoshikacho = _worth(s[value + INOSHIKACHO], beasts, NEEDS[INOSHIKACHO], extras * (animals - beasts))
    tane = _worth(s[value + TANE], animals, NEEDS[TANE], animals - NEEDS[TANE])
    akatan = _worth(s[value + AKATAN], poetry, NEEDS[AKATAN], extras * (ribbons - poetry))
    aotan = _worth(s[value + AOTAN], blue, NEEDS[AOTAN], extras * (ribbons - blue))
    both = _worth(s[value + BOTH_TAN], poetry + blue, NEEDS[BOTH_TAN], extras * (ribbons - poetry - blue))
    tanzaku = _worth(s[value + TANZAKU], ribbons, NEEDS[TANZAKU], ribbons - NEEDS[TANZAKU])
    if not s[st.STACK_ALL]:
        # One yaku of a category scores: the highest, and among equals the rarer.
        inoshikacho, tane = inoshikacho * (inoshikacho >= tane), tane * (tane > inoshikacho)
        tanzaku *= tanzaku > max(both, akatan, aotan)
        aotan *= (aotan > max(both, akatan)) & (tanzaku == 0)
        akatan *= (akatan > both) & (tanzaku + aotan == 0)
        both *= tanzaku + aotan + akatan == 0
    goko = s[value + GOKO] * (lights == NEEDS[GOKO])
    shiko = s[value + SHIKO] * ((lights == NEEDS[SHIKO]) & dry)
    ame_shiko = s[value + AME_SHIKO] * ((lights == NEEDS[AME_SHIKO]) & (not dry))
    sanko = s[value + SANKO] * ((lights == NEEDS[SANKO]) & dry)
    tsukifuda = s[value + TSUKIFUDA] * (full_months(cards & tsukifuda_cards(s)) != 0)
    kasu = _worth(s[value + KASU], plains, NEEDS[KASU], plains - NEEDS[KASU])
    tsukimi = s[st.TSUKIMI_AFTER_CALL if called else value + TSUKIMI] * (cards & MOON_VIEWING == MOON_VIEWING)
    hanami = s[st.HANAMI_AFTER_CALL if called else value + HANAMI] * (
        cards & BLOSSOM_VIEWING == BLOSSOM_VIEWING
    )
    if s[st.RAIN] | s[st.VIEWINGS_WITH_YAKU]:
        others = goko + shiko + ame_shiko + sanko + inoshikacho + tane
        others += akatan + aotan + both + tanzaku + tsukifuda + kasu
        if cards & rain_cards(s) or (s[st.VIEWINGS_WITH_YAKU] and not others):
            tsukimi = hanami = 0
    return (
        goko,
        shiko,
        ame_shiko,
        sanko,
        tsukimi,
        hanami,
        inoshikacho,
        tane,
        akatan,
        aotan,
        both,
        tanzaku,
        tsukifuda,
        kasu,
    )


@inlined
def worth(s: Ints, cards: int, called: bool) -> int:
    """The yaku points of these cards."""
    a, b, c, d, e, f, g, h, i, j, k, m, n, o = judge(s, cards, called)  # a loop would not be unrolled
    return a + b + c + d + e + f + g + h + i + j + k + m + n + o


@jitable
def points(s: Ints, seat: int) -> int:
    """A seat's yaku points now."""
    return worth(s, s[st.CAPTURED + seat], s[st.CALLS + seat] > 0)


@inlined
def mark(s: Ints, seat: int) -> int:
    """The points that a seat must beat to be able to stop."""
    return max(s[st.CALLED_AT + seat], s[st.TOO_FEW])


@inlined
def bonuses(s: Ints, seat: int, base: int) -> tuple[int, int, int, int, int, int]:
    """What the call bonus adds to a win, and then each of its FACTORS."""
    own, other, multiplier = s[st.CALLS + seat], s[st.CALLS + 1 - seat], s[st.CALL_MULTIPLIER]
    bonus = own * s[st.CALL_BONUS]
    return (
        bonus if bonus <= 3 else 0,
        1 if bonus <= 3 else bonus - 2,
        2 if s[st.DOUBLE_SEVEN] and base >= 7 else 1,
        2 if s[st.DOUBLE_AFTER_CALL] and other else 1,
        1 + own * (multiplier != st.NO_CALLS) + other * (multiplier == st.ALL_CALLS),
        1 + s[st.DEALT_LIGHTS],
    )


@inlined
def payout(s: Ints, seat: int, base: int) -> int:
    plus, for_bonus, for_seven, for_opponent, for_calls, for_lights = bonuses(s, seat, base)
    return (base + plus) * for_bonus * for_seven * for_opponent * for_calls * for_lights


@inlined
def luck(hand: int) -> int:
    if full_months(hand):
        return TESHI
    return NO_LUCK if odd_months(hand) else KUTTSUKI
