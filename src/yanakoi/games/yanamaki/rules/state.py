"""The slots of a Yana Maki state, the values that they take, and the actions."""

from typing import Final

from yanakoi.games.yanamaki.rules.tiles import ALL_MODES, TILE_IDS, WRITTEN_MODES

# Options.
PLAYERS: Final = 0
GUARD: Final = 1
MAY_STEAL: Final = 2
SPARE_BLACK: Final = 3
CULTURES: Final = 4
TURN_LIMIT: Final = 5
MODE_COUNT: Final = 6
MATCH_TOP: Final = 7
REOPEN: Final = 8
# The table.
PHASE: Final = 9
TO_MOVE: Final = 10
MODE: Final = 11
RUNGS: Final = 12  # the mode's numbers, one bit each
STEPS: Final = 13  # two words: the mode's STEPS_UP and STEPS_DOWN
TOP: Final = 15
LAST: Final = 16  # the last tile laid, which is in no bag
LAID: Final = 17
TURN: Final = 18
PASSES: Final = 19  # how many of the latest finished turns were lone draws
OWED: Final = 20  # tiles still to draw
DRAWING_FROM: Final = 21
RESHUFFLES: Final = 22
WINNERS: Final = 23  # one bit for each seat
SUCANGA: Final = 24  # four sizes

# A bag of tiles: for each number a word with four bits of count for each culture, then the bag's size.
BAG_SIZE: Final = 16
BAG: Final = 17
# The sucangas' tiles are all face down and shuffled, so they share one bag.
STOCK: Final = SUCANGA + 4
TABLE: Final = STOCK + BAG
SEATS: Final = TABLE + BAG

# A seat's slots, from its hand's bag. After the hand comes what play has shown, which no rule reads.
KNOWN_TO_THIEF: Final = BAG  # a bag: what the next seat knows to be in this hand
KNOWN_TO_VICTIM: Final = 2 * BAG  # the same for the seat before; unused with two players
RULED_OUT: Final = 3 * BAG  # by number: how many of the tiles RECEIVED cannot be one still held
RECEIVED: Final = RULED_OUT + 16
DRAWN: Final = RECEIVED + 1
KEPT: Final = RECEIVED + 2
BOUNCED: Final = RECEIVED + 3
ROBBED: Final = RECEIVED + 4
MAY_DRAW: Final = RECEIVED + 5  # a bag: the last shuffle's tiles, less those that this seat took since
SEAT: Final = MAY_DRAW + BAG
SIZE: Final = SEATS + 4 * SEAT

# PHASE.
OPEN, START, UP, DOWN, CHANGE, REFILL, STEAL, OVER, DEALING, OPENING, DRAWING, STEALING = range(12)
PHASE_NAMES = ("open", "start", "up", "down", "change", "refill", "steal", "over")
# GUARD, in the order of that option's choices.
GUARD_ALL, GUARD_KKINACOS, GUARD_NONE = range(3)

NONE: Final = -1
HAND_SIZE: Final = 15
LONGEST_WRITTEN_RUN: Final = 7
LONGEST_RUN: Final = 13  # counting down from 14

# Actions. The first five are followed by one for each tile; a name is for the tile's whole or half mode.
LAY_UP: Final = 0
LAY_DOWN: Final = TILE_IDS
LAY_CHANGE: Final = 2 * TILE_IDS
NAME_WHOLE: Final = 3 * TILE_IDS
NAME_HALF: Final = 4 * TILE_IDS
SET_MODE: Final = 5 * TILE_IDS  # one for each written mode
DRAW: Final = SET_MODE + WRITTEN_MODES  # four sucangas
KEEP: Final = DRAW + 4
DO_STEAL: Final = KEEP + 1
LEAVE: Final = KEEP + 2
CALL: Final = KEEP + 3
# The house rules' actions come last, since trained policies know the others by number.
SET_HOUSE_MODE: Final = CALL + 1  # one for each further mode
MATCH: Final = 6 * TILE_IDS
NAME_HOUSE: Final = 7 * TILE_IDS  # the tiles again, for each further mode
ACTIONS: Final = NAME_HOUSE + (ALL_MODES - WRITTEN_MODES) * TILE_IDS
