"""Explains points: the yaku held, progress towards the others, and each round's payout."""

from yanakoi.engine.jit import popcount
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules import yaku
from yanakoi.games.koikoi.rules.cards import LIGHTS, RAIN_MAN, month_of, names
from yanakoi.games.koikoi.rules.types import KoiKoiRound, Payout, PayoutStep, YakuProgress


def held(s: list[int], seat: int, slot: int = st.CAPTURED) -> dict[str, int]:
    scored = yaku.judge(s, s[slot + seat], s[st.CALLS + seat] > 0)
    return {name: points for name, points in zip(yaku.NAMES, scored, strict=True) if points}


def payout(s: list[int], seat: int, scoring: dict[str, int], base: int) -> Payout:
    plus, *factors = yaku.bonuses(s, seat, base)
    steps: list[PayoutStep] = [{"rule": "call_bonus", "plus": plus}] if plus else []
    for rule, times in zip(("call_bonus", "double_seven", "double_after_call"), factors, strict=True):
        if times > 1:
            steps.append({"rule": rule, "times": times})
    return {"yaku": scoring, "base": base, "steps": steps, "total": yaku.payout(s, seat, base)}


def stopping(s: list[int], seat: int) -> Payout:
    scoring = held(s, seat)
    return payout(s, seat, scoring, sum(scoring.values()))


def finished_round(s: list[int], scores_before: list[int]) -> KoiKoiRound:
    winner, end = s[st.ROUND_WINNER], s[st.ROUND_END]
    scores = s[st.SCORE : st.SCORE + 2]
    points = [now - before for now, before in zip(scores, scores_before, strict=True)]
    paid: Payout
    if end not in (st.HANDS_OUT, st.LUCKY):
        paid = stopping(s, winner)
    elif end == st.HANDS_OUT and winner != st.NONE and s[st.EXHAUSTED] == st.PAY_CALLER:
        paid = payout(s, winner, held(s, winner, st.HELD_AT_CALL), s[st.CALLED_AT + winner])
    else:
        paid = {"yaku": {}, "base": max(points), "steps": [], "total": max(points)}
        if end == st.LUCKY:
            hand = s[st.HAND + winner]
            paid |= {"yaku": {yaku.LUCKY_NAMES[yaku.luck(hand)]: points[winner]}, "shown": names(hand)}
    return {
        "round": s[st.ROUND],
        "dealer": s[st.DEALER],
        "winner": None if winner == st.NONE else winner,
        "points": points,
        "scores": scores,
        "end": st.END_NAMES[end],
        "calls": s[st.CALLS : st.CALLS + 2],
        "captured": [names(s[st.CAPTURED]), names(s[st.CAPTURED + 1])],
        **paid,
    }


def progress(s: list[int], seat: int, scoring: dict[str, int]) -> list[YakuProgress]:
    """How near a seat is to each yaku in play, from the captures alone. `scoring` is what it holds."""
    mine, lost = s[st.CAPTURED + seat], s[st.CAPTURED + 1 - seat]
    rows: list[YakuProgress] = []
    for index, name in enumerate(yaku.NAMES):
        if not s[st.VALUE + index]:
            continue
        counting, need = yaku.CARDS[index], yaku.NEEDS[index]
        if index == yaku.TSUKIFUDA:
            counting = _best_month(yaku.tsukifuda_cards(s), mine, lost)
        have, wanted = popcount(counting & mine), counting & ~mine & ~lost
        possible = have + popcount(wanted) >= need
        if index in (yaku.SHIKO, yaku.SANKO):
            possible = possible and not mine & RAIN_MAN and have <= need
        elif index == yaku.AME_SHIKO:
            others = popcount(mine & LIGHTS & ~RAIN_MAN)
            possible = possible and not lost & RAIN_MAN and others < need
            have = min(others, need - 1) + popcount(mine & RAIN_MAN)
            if others == need - 1:
                wanted &= RAIN_MAN
        rows.append(
            {
                "yaku": name,
                "points": scoring.get(name, s[st.VALUE + index]),
                "have": have,
                "need": need,
                "cards": names(counting & mine),
                "wanted": names(wanted) if possible else [],
                "possible": possible,
            }
        )
    return rows


def _best_month(allowed: int, mine: int, lost: int) -> int:
    months = [month_of(card) for card in range(0, 48, 4) if allowed >> card & 1]
    return max(months, key=lambda month: (not month & lost, popcount(month & mine)))
