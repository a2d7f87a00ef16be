"""Koi-Koi by rules of thumb: the playout policy of search without a network, and the casual bots' eye."""

from yanakoi.engine.jit import Ints, below, inlined, jitable, lowest, popcount
from yanakoi.games.koikoi.rules import kernel, yaku
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import (
    ANIMALS,
    BLOSSOM_VIEWING,
    LIGHTS,
    MOON_VIEWING,
    RAIN_MAN,
    RIBBONS,
    month_of,
    months_in,
)

_SETS = (yaku.SANKO, yaku.TSUKIMI, yaku.HANAMI, yaku.INOSHIKACHO, yaku.AKATAN, yaku.AOTAN)


@inlined
def half_months(s: Ints, seat: int) -> int:
    """The cards that would complete a month for tsukifuda."""
    if not s[st.VALUE + yaku.TSUKIFUDA]:
        return 0
    mine = s[st.CAPTURED + seat]
    return months_in(mine) & ~months_in(s[st.CAPTURED + 1 - seat]) & ~mine & yaku.tsukifuda_cards(s)


@jitable
def prospects(s: Ints, seat: int) -> tuple[int, int, int]:
    """Uncaptured cards that complete one of a seat's sets, that add to one begun, and that are in any."""
    mine, lost = s[st.CAPTURED + seat], s[st.CAPTURED + 1 - seat]
    outs, begun, alive = half_months(s, seat), 0, 0
    rained = mine & yaku.rain_cards(s) != 0
    alone = s[st.VIEWINGS_WITH_YAKU] != 0 and yaku.points(s, seat) == 0
    for index in _SETS:
        cards, need = yaku.CARDS[index], yaku.NEEDS[index]
        wanted = (cards & ~mine & ~lost) * ((s[st.VALUE + index] > 0) & (popcount(cards & ~lost) >= need))
        viewing = index == yaku.TSUKIMI or index == yaku.HANAMI  # noqa: PLR1714, RUF100
        wanted *= not (viewing and rained)
        alive |= wanted
        begun |= wanted * (cards & mine != 0)
        outs |= wanted * (popcount(cards & mine) + 1 >= need) * (not (viewing and alone))
    return outs, begun, alive


@inlined
def appeal(cards: int, mine: tuple[int, int, int], theirs: tuple[int, int, int]) -> int:
    """How much a player wants these cards, given both players' prospects."""
    kinds = 3 * popcount(cards) + 2 * popcount(cards & (ANIMALS | RIBBONS)) + 3 * popcount(cards & LIGHTS)
    own = 30 * popcount(cards & mine[0]) + 7 * popcount(cards & mine[1]) + 5 * popcount(cards & mine[2])
    denied = (
        18 * popcount(cards & theirs[0]) + 5 * popcount(cards & theirs[1]) + 3 * popcount(cards & theirs[2])
    )
    return kinds + own + denied - 2 * popcount(cards & RAIN_MAN)


@inlined
def viewings_at_risk(s: Ints, seat: int) -> int:
    """How many cards a seat has of the viewings that rain could still end."""
    mine, lost = s[st.CAPTURED + seat], s[st.CAPTURED + 1 - seat]
    if not s[st.RAIN] or mine & yaku.rain_cards(s):
        return 0
    moon = popcount(mine & MOON_VIEWING) * (s[st.VALUE + yaku.TSUKIMI] > 0 and not lost & MOON_VIEWING)
    return moon + popcount(mine & BLOSSOM_VIEWING) * (
        s[st.VALUE + yaku.HANAMI] > 0 and not lost & BLOSSOM_VIEWING
    )


@inlined
def rate(s: Ints, card: int, mine: tuple[int, int, int], theirs: tuple[int, int, int]) -> int:
    """The merit of playing or taking a card."""
    if s[st.PHASE] != st.PLAY:
        return appeal(1 << card, mine, theirs)
    seat = s[st.TO_MOVE]
    matches = s[st.FIELD] & month_of(card)
    unseen = (s[st.HAND + 1 - seat] | s[st.PILE]) & month_of(card)
    if not matches:
        risk = appeal(1 << card, mine, theirs) + appeal(unseen, mine, theirs) // 2
        return -risk * popcount(unseen) // 3
    gain = appeal(matches | 1 << card, mine, theirs)
    if popcount(matches) == 2:
        first = matches & -matches
        gain -= min(appeal(first, mine, theirs), appeal(matches ^ first, mine, theirs))
    if matches & yaku.rain_cards(s) and viewings_at_risk(s, seat):
        return gain - 20 * viewings_at_risk(s, seat)
    # A month that nobody else can take will wait.
    return gain if unseen or (matches | 1 << card) & mine[0] else 0


@inlined
def calls(s: Ints, theirs: tuple[int, int, int]) -> bool:
    """Call on a small yaku, with turns in hand and no threat in sight."""
    seat = s[st.TO_MOVE]
    lost = s[st.CAPTURED + 1 - seat]
    short = s[st.TOO_FEW]  # the further cards that a yaku of one kind needs, to reach the minimum
    threat = theirs[0] & ~s[st.HAND + seat] != 0 or popcount(lost & yaku.plain_cards(s)) >= 8 + short
    threat = threat or max(popcount(lost & yaku.animal_cards(s)), popcount(lost & RIBBONS)) >= 4 + short
    threat = threat or viewings_at_risk(s, seat) > 1
    return not threat and yaku.points(s, seat) < 7 and popcount(s[st.HAND + seat]) >= 3


@jitable
def heuristic_action(s: Ints, rng: Ints) -> int:
    mine, theirs = prospects(s, s[st.TO_MOVE]), prospects(s, 1 - s[st.TO_MOVE])
    if s[st.PHASE] == st.DECIDE:
        return st.KOIKOI if calls(s, theirs) else st.STOP
    cards, best, most = kernel.choices(s), 0, -(1 << 30)
    while cards:
        merit = rate(s, lowest(cards), mine, theirs) + below(rng, 4)
        if merit > most:
            best, most = lowest(cards), merit
        cards &= cards - 1
    return best
