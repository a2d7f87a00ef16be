"""The rules of Koi-Koi, over one array of integers. `engine/kernel.py` describes the interface."""

from yanakoi.engine.jit import Ints, below, inlined, jitable, lowest, nth_bit, popcount
from yanakoi.engine.kernel import CHANCE, NOBODY
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import DECK, LIGHTS, face_value, full_months, month_of
from yanakoi.games.koikoi.rules.yaku import LUCKY_POINTS, TESHI, luck, mark, payout, points

SIZE = st.SIZE
ACTIONS = 50
OUTCOMES = 48
MOST_LEGAL = st.HAND_SIZE


@jitable
def start(s: Ints) -> None:
    for slot in range(st.ROUNDS):
        s[slot] = 0
    s[st.PHASE], s[st.ROUND], s[st.PILE], s[st.PENDING] = st.CUT, 1, DECK, st.NONE
    s[st.SCORE] = s[st.SCORE + 1] = s[st.STAKE]


@inlined
def actor(s: Ints) -> int:
    if s[st.PHASE] < st.OVER:
        return s[st.TO_MOVE]
    return NOBODY if s[st.PHASE] == st.OVER else CHANCE


@inlined
def win_share(s: Ints, seat: int) -> float:
    return 1 / popcount(s[st.WINNERS]) if s[st.WINNERS] >> seat & 1 else 0.0


@inlined
def choices(s: Ints) -> int:
    """The legal actions, one bit each."""
    phase = s[st.PHASE]
    if phase == st.PLAY:
        return s[st.HAND + s[st.TO_MOVE]]
    if phase == st.DECIDE:
        return 1 << st.STOP | 1 << st.KOIKOI
    return s[st.FIELD] & month_of(s[st.PENDING]) if phase < st.DECIDE else 0


@inlined
def legal(s: Ints, out: Ints) -> int:
    actions, count = choices(s), 0
    while actions:
        out[count] = lowest(actions)
        actions &= actions - 1
        count += 1
    return count


@inlined
def play(s: Ints, action: int) -> None:
    seat, phase = s[st.TO_MOVE], s[st.PHASE]
    if phase == st.PLAY:
        s[st.HAND + seat] ^= 1 << action
        field = s[st.FIELD]
        discard = int(field & month_of(action) == 0)
        s[st.DISCARDED + seat] |= discard << action
        s[(st.PASSED if discard else st.DECLINED) + seat] |= field & ~month_of(action)
        s[st.PHASE] = st.TURN if _land(s, action) else st.TAKE_PLAYED
    elif phase != st.DECIDE:
        s[st.FIELD] ^= 1 << action
        s[st.CAPTURED + seat] |= 1 << action | 1 << s[st.PENDING]
        s[st.PENDING] = st.NONE
        if phase == st.TAKE_PLAYED:
            s[st.PHASE] = st.TURN
        else:
            _end_turn(s)
    elif action == st.STOP:
        end_round(s, st.STOPPED, seat, payout(s, seat, points(s, seat)))
    else:
        s[st.CALLS + seat] += 1
        s[st.CALLED_AT + seat] = points(s, seat)
        s[st.HELD_AT_CALL + seat] = s[st.CAPTURED + seat]
        _pass_turn(s)


@inlined
def stock(s: Ints) -> int:
    """The cards that chance may give next."""
    return DECK if s[st.PHASE] == st.SHUFFLE else s[st.PILE]


@inlined
def outcome_count(s: Ints) -> int:
    return popcount(stock(s))


@inlined
def nth_outcome(s: Ints, n: int) -> int:
    return nth_bit(stock(s), n)


@inlined
def turn(s: Ints, card: int) -> None:
    """Turn this card from the pile."""
    s[st.PILE] ^= 1 << card
    if _land(s, card):
        _end_turn(s)
    else:
        s[st.PHASE] = st.TAKE_DRAWN


@jitable
def reveal(s: Ints, card: int) -> None:
    """One card of the cut, of the deal (seat 0's eight, seat 1's, the field's), or turned from the pile."""
    if s[st.PHASE] == st.TURN:
        turn(s, card)
    elif s[st.PHASE] == st.CUT:
        _cut(s, card)
    else:
        if s[st.PHASE] == st.SHUFFLE:
            gather(s)
        dealt = OUTCOMES - popcount(s[st.PILE])
        s[st.PILE] ^= 1 << card
        s[st.HAND + dealt // st.HAND_SIZE if dealt < 2 * st.HAND_SIZE else st.FIELD] |= 1 << card
        if dealt + 1 == 3 * st.HAND_SIZE:
            _judge_deal(s)


@jitable
def deal(s: Ints, first: int, second: int, field: int) -> None:
    """A whole deal at once. The phase is SHUFFLE again if it was void, or won as it lay."""
    gather(s)
    s[st.HAND], s[st.HAND + 1], s[st.FIELD] = first, second, field
    s[st.PILE] = DECK ^ first ^ second ^ field
    _judge_deal(s)


@jitable
def settle(s: Ints, rng: Ints) -> None:
    while s[st.PHASE] > st.OVER:
        reveal(s, nth_outcome(s, below(rng, outcome_count(s))))


@inlined
def finish(s: Ints, winners: int) -> None:
    s[st.PHASE], s[st.WINNERS] = st.OVER, winners


@inlined
def leaders(s: Ints) -> int:
    return int(s[st.SCORE] >= s[st.SCORE + 1]) | int(s[st.SCORE + 1] >= s[st.SCORE]) << 1


@inlined
def has_house_rules(s: Ints) -> bool:
    found = 0
    for slot in range(st.SAKE_CUP, st.VALUE):
        found |= s[slot]
    return found != 0


@inlined
def is_bankrupt(s: Ints) -> bool:
    return s[st.STAKE] > 0 and min(s[st.SCORE], s[st.SCORE + 1]) <= 0


@inlined
def reached_target(s: Ints) -> bool:
    return s[st.TARGET] > 0 and max(s[st.SCORE], s[st.SCORE + 1]) >= s[st.TARGET]


@inlined
def dealer_after(s: Ints, dealer: int, winner: int) -> int:
    """Who deals after a round with this dealer and this winner, which may be NONE."""
    if s[st.NEXT_DEALER] == st.DEAL_ALTERNATES:
        return 1 - dealer
    return dealer ^ s[st.DEAL_PASSES] if winner == st.NONE else winner ^ s[st.NEXT_DEALER]


@inlined
def may_call(s: Ints, seat: int) -> bool:
    return not (s[st.ONE_CALL] * (s[st.CALLS] + s[st.CALLS + 1]) + s[st.CALL_EACH] * s[st.CALLS + seat])


@inlined
def paid_caller(s: Ints) -> int:
    """The caller who is paid if the hands run out, or NONE."""
    if s[st.EXHAUSTED] != st.PAY_CALLER or not s[st.CALLS] + s[st.CALLS + 1]:
        return st.NONE
    return 0 if s[st.CALLS] else 1


@inlined
def _cut(s: Ints, card: int) -> None:
    first = s[st.PENDING]
    if first == st.NONE:
        s[st.PENDING], s[st.PILE] = card, DECK ^ 1 << card
        return
    s[st.PENDING], s[st.PILE] = st.NONE, DECK
    lead = (card >> 2) - (first >> 2) or face_value(first) - face_value(card)
    if lead:
        s[st.DEALER], s[st.PHASE] = int(lead < 0), st.SHUFFLE


@inlined
def gather(s: Ints) -> None:
    """Take up the cards for a deal: of the next round, if this one has ended."""
    if s[st.ROUND_END] != st.UNFINISHED:
        s[st.ROUND] += 1
        s[st.DEALER] = dealer_after(s, s[st.DEALER], s[st.ROUND_WINNER])
        s[st.ROUND_END] = st.UNFINISHED
    for slot in range(st.HAND, st.SCORE):
        s[slot] = 0
    s[st.FIELD], s[st.PILE], s[st.PHASE], s[st.TO_MOVE] = 0, DECK, st.DEAL, s[st.DEALER]


@inlined
def is_field_hand(s: Ints) -> bool:
    """Whether the field, as dealt, cannot be played on."""
    return (luck(s[st.FIELD]) if s[st.FIELD_HANDS] else full_months(s[st.FIELD])) != 0


@inlined
def _judge_deal(s: Ints) -> None:
    first, second, lucky_hands = luck(s[st.HAND]), luck(s[st.HAND + 1]), s[st.LUCKY_HANDS]
    s[st.PHASE] = st.PLAY
    if s[st.FIELD_LIGHTS]:
        s[st.DEALT_LIGHTS] = popcount(s[st.FIELD] & LIGHTS)
    if is_field_hand(s) and s[st.FIELD_HANDS] == st.DEALER_WINS:
        end_round(s, st.FIELD_HAND, s[st.DEALER], s[st.DEALER_POINTS])
    elif (
        is_field_hand(s)
        or (lucky_hands == st.LUCKY_REDEAL and (first == TESHI or second == TESHI))  # noqa: SIM109, RUF100
        or (lucky_hands == st.LUCKY_WIN and first and second)
    ):
        s[st.PHASE] = st.SHUFFLE
    elif lucky_hands == st.LUCKY_WIN and (first or second):
        end_round(s, st.LUCKY, 0 if first else 1, LUCKY_POINTS)


@inlined
def _land(s: Ints, card: int) -> bool:
    """Lay a card on the field, capturing its month. False if it must wait for a choice between two."""
    matches = s[st.FIELD] & month_of(card)
    if popcount(matches) == 2:
        s[st.PENDING] = card
        return False
    # Arithmetic in place of a branch: in a playout, whether a card matches cannot be predicted.
    captured = (matches | 1 << card) * (matches != 0)
    s[st.FIELD] = (s[st.FIELD] | 1 << card) ^ captured
    s[st.CAPTURED + s[st.TO_MOVE]] |= captured
    return True


@jitable
def _end_turn(s: Ints) -> None:
    seat = s[st.TO_MOVE]
    base = points(s, seat)
    if not base or base <= mark(s, seat):
        _pass_turn(s)
    elif not may_call(s, seat):
        end_round(s, st.AFTER_CALL, seat, payout(s, seat, base))
    elif not s[st.HAND + seat]:
        end_round(s, st.LAST_CARD, seat, payout(s, seat, base))
    else:
        s[st.PHASE] = st.DECIDE


@inlined
def _pass_turn(s: Ints) -> None:
    if s[st.HAND + 1 - s[st.TO_MOVE]]:
        s[st.TO_MOVE], s[st.PHASE] = 1 - s[st.TO_MOVE], st.PLAY
    else:
        run_out(s)


@inlined
def run_out(s: Ints) -> None:
    """End a round whose hands have run out."""
    winner, paid = paid_caller(s), 0
    if s[st.EXHAUSTED] == st.PAY_DEALER:
        winner, paid = s[st.DEALER], s[st.DEALER_POINTS]
    elif winner != st.NONE:
        base = points(s, winner) if s[st.RAIN] else s[st.CALLED_AT + winner]
        winner, paid = (winner, payout(s, winner, base)) if base else (st.NONE, 0)
    end_round(s, st.HANDS_OUT, winner, paid)


@inlined
def end_round(s: Ints, how: int, winner: int, paid: int) -> None:
    s[st.ROUND_END], s[st.ROUND_WINNER], s[st.PHASE] = how, winner, st.SHUFFLE
    if winner != st.NONE:
        s[st.SCORE + winner] += paid
        if s[st.STAKE]:
            s[st.SCORE + 1 - winner] -= paid
    if s[st.ROUND] == s[st.ROUNDS] or is_bankrupt(s) or reached_target(s):
        finish(s, leaders(s))
