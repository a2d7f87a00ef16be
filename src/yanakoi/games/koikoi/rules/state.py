"""The slots of a Koi-Koi state, and the values that they take."""

from typing import Final

# Slots marked "by seat" are followed by seat 1's.
PHASE: Final = 0
TO_MOVE: Final = 1
DEALER: Final = 2
ROUND: Final = 3
FIELD: Final = 4
PILE: Final = 5
PENDING: Final = 6  # the card that waits for a take, or the first card of the cut
HAND: Final = 7  # by seat
CAPTURED: Final = 9  # by seat
CALLS: Final = 11  # by seat
CALLED_AT: Final = 13  # by seat
HELD_AT_CALL: Final = 15  # by seat: the captures behind CALLED_AT
# What the round's play has shown of each hand. No rule reads these.
DISCARDED: Final = 17  # by seat: cards played without a capture
PASSED: Final = 19  # by seat: cards left on the field by a discard
DECLINED: Final = 21  # by seat: cards left on the field by a capture from the hand
DEALT_LIGHTS: Final = 23  # the lights dealt to the field, where they count
SCORE: Final = 24  # by seat
ROUND_END: Final = 26
ROUND_WINNER: Final = 27
WINNERS: Final = 28  # one bit for each seat
# Options.
ROUNDS: Final = 29
STACK_ALL: Final = 30
ONE_CALL: Final = 31
DOUBLE_SEVEN: Final = 32
DOUBLE_AFTER_CALL: Final = 33
EXHAUSTED: Final = 34
DEALER_POINTS: Final = 35
LUCKY_HANDS: Final = 36
ROUND_MONTH_ONLY: Final = 37
SET_EXTRAS: Final = 38
DEAL_PASSES: Final = 39
STAKE: Final = 40  # the starting score. With a stake the loser pays
CALL_BONUS: Final = 41
TSUKIMI_AFTER_CALL: Final = 42
HANAMI_AFTER_CALL: Final = 43
# House rules, up to VALUE, each 0 as the written rules have it.
SAKE_CUP: Final = 44
VIEWINGS_WITH_YAKU: Final = 45
RAIN: Final = 46
CALL_EACH: Final = 47
TOO_FEW: Final = 48  # the most points that count as no yaku
CALL_MULTIPLIER: Final = 49
FIELD_LIGHTS: Final = 50
TARGET: Final = 51
NEXT_DEALER: Final = 52
FIELD_HANDS: Final = 53
VALUE: Final = 54  # by yaku
SIZE: Final = 68

# PHASE. In SHUFFLE the last round's cards still lie as it left them.
PLAY, TAKE_PLAYED, TAKE_DRAWN, DECIDE, OVER, TURN, SHUFFLE, DEAL, CUT = range(9)
PHASE_NAMES = ("play", "take-played", "take-drawn", "decide", "over")
# ROUND_END.
UNFINISHED, STOPPED, LAST_CARD, AFTER_CALL, HANDS_OUT, LUCKY, FIELD_HAND = range(7)
END_NAMES = ("", "stop", "last-card", "after-call", "exhausted", "lucky", "field-hand")
# The options that are a choice, in the order of their choices.
PAY_CALLER, PAY_NOBODY, PAY_DEALER = range(3)
LUCKY_OFF, LUCKY_WIN, LUCKY_REDEAL = range(3)
CUP_BOTH, CUP_ANIMAL, CUP_PLAIN = range(3)
NO_CALLS, OWN_CALLS, ALL_CALLS = range(3)
WINNER_DEALS, LOSER_DEALS, DEAL_ALTERNATES = range(3)
REDEAL_MONTH, REDEAL_PAIRS_TOO, DEALER_WINS = range(3)

NONE: Final = -1
# An action is a card, played or taken as the phase has it, or one of these.
STOP: Final = 48
KOIKOI: Final = 49
HAND_SIZE: Final = 8
