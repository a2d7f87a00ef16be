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
SCORE: Final = 23  # by seat
ROUND_END: Final = 25
ROUND_WINNER: Final = 26
WINNERS: Final = 27  # one bit for each seat
# Options.
ROUNDS: Final = 28
STACK_ALL: Final = 29
ONE_CALL: Final = 30
DOUBLE_SEVEN: Final = 31
DOUBLE_AFTER_CALL: Final = 32
EXHAUSTED: Final = 33
DEALER_POINTS: Final = 34
LUCKY_HANDS: Final = 35
ROUND_MONTH_ONLY: Final = 36
SET_EXTRAS: Final = 37
DEAL_PASSES: Final = 38
STAKE: Final = 39  # the starting score. With a stake the loser pays, and calls earn a bonus
TSUKIMI_AFTER_CALL: Final = 40
HANAMI_AFTER_CALL: Final = 41
VALUE: Final = 42  # by yaku
SIZE: Final = 56

# PHASE. In SHUFFLE the last round's cards still lie as it left them.
PLAY, TAKE_PLAYED, TAKE_DRAWN, DECIDE, OVER, TURN, SHUFFLE, DEAL, CUT = range(9)
PHASE_NAMES = ("play", "take-played", "take-drawn", "decide", "over")
# ROUND_END.
UNFINISHED, STOPPED, LAST_CARD, AFTER_CALL, HANDS_OUT, LUCKY = range(6)
END_NAMES = ("", "stop", "last-card", "after-call", "exhausted", "lucky")
# EXHAUSTED and LUCKY_HANDS, in the order of those options' choices.
PAY_CALLER, PAY_NOBODY, PAY_DEALER = range(3)
LUCKY_OFF, LUCKY_WIN, LUCKY_REDEAL = range(3)

NONE: Final = -1
# An action is a card, played or taken as the phase has it, or one of these.
STOP: Final = 48
KOIKOI: Final = 49
HAND_SIZE: Final = 8
