"""Finds captures that make the yaku which a player names, so that the kernel can judge them like any others.

A claim is a yaku's index, and how many cards of its kind are held beyond those that it needs.
"""

from collections.abc import Mapping

from yanakoi.engine.jit import popcount
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules import yaku
from yanakoi.games.koikoi.rules.cards import RAIN_MAN, month_of

LIGHT_YAKU = (yaku.GOKO, yaku.SHIKO, yaku.AME_SHIKO, yaku.SANKO)


def captures_for(s: list[int], claims: Mapping[int, int]) -> int:
    """As few cards as make these yaku. They make another only where that cannot be helped."""
    # Here every yaku shows, also one that the rules would hide behind another.
    open_rules = list(s)
    open_rules[st.STACK_ALL], open_rules[st.VIEWINGS_WITH_YAKU], open_rules[st.RAIN] = 1, 0, 0
    rain = yaku.rain_cards(s) if yaku.TSUKIMI in claims or yaku.HANAMI in claims else 0

    def cost(cards: int) -> tuple[int, int]:
        scored = enumerate(yaku.judge(open_rules, cards, False))
        unclaimed = (points - (s[st.VALUE + i] + claims[i] if i in claims else 0) for i, points in scored)
        return popcount(cards & rain), sum(max(points, 0) for points in unclaimed)

    def filled(cards: int, kind: int, count: int) -> int:
        while popcount(cards & kind) < count and kind & ~cards:
            ways, now = [cards | 1 << card for card in range(48) if (kind & ~cards) >> card & 1], cost(cards)
            cards = next((way for way in ways if cost(way) <= now), 0) or min(ways, key=cost)
        return cards

    cards = RAIN_MAN if yaku.AME_SHIKO in claims else 0
    for index in claims:
        if popcount(yaku.CARDS[index]) == yaku.NEEDS[index]:
            cards |= yaku.CARDS[index]
    for index in claims.keys() & LIGHT_YAKU:
        cards = filled(cards, yaku.CARDS[index], yaku.NEEDS[index])

    def counted(cards: int) -> int:
        for index in sorted(claims):  # the animals come before the plains, which may share the cup
            if kind := yaku.kind_cards(s, index):
                cards = filled(cards, kind, yaku.NEEDS[index] + claims[index])
        return cards

    if yaku.TSUKIFUDA not in claims:
        return counted(cards)
    months = (month_of(card) for card in range(0, 48, 4) if yaku.tsukifuda_cards(s) >> card & 1)
    return min((counted(cards | month) for month in months), key=cost)
