from yanakoi.games.stones import kernel, options
from yanakoi.games.stones.kernel import BAG, HAND, LED, NONE, SCORE, TO_MOVE
from yanakoi.games.stones.options import NAMES

from yanakoi.engine.errors import InvalidPosition, InvalidRecord
from yanakoi.engine.fields import Fields
from yanakoi.engine.game import Game

INDEX = {name: stone for stone, name in enumerate(NAMES)}


def names(bits):
    return [name for stone, name in enumerate(NAMES) if bits >> stone & 1]


class Stones(Game):
    name = "stones"
    _kernel = kernel
    _rulebook = options

    @property
    def scores(self):
        return self._state[SCORE : SCORE + 2]

    def _hands(self):
        return [names(self._state[HAND + seat]) for seat in (0, 1)]

    def _face_up(self):
        led = self._state[LED]
        return {"phase": "over" if self.is_over else "play", "led": None if led == NONE else NAMES[led]}

    def _begin(self):
        if entry := self._chance.recorded("deal"):
            stones = Fields(entry, InvalidRecord, INDEX).pieces("stones", 6)
        else:
            stones = self._chance.shuffled("deal", range(kernel.OUTCOMES))[:6]
        for stone in stones:
            kernel.reveal(self._state, stone)
        self._log.append({"chance": "deal", "stones": [NAMES[stone] for stone in stones]})
        self._history.add({"type": "deal"}, {seat: {"hand": hand} for seat, hand in enumerate(self._hands())})

    def _load(self, position):
        s, fields = self._state, Fields(position, InvalidPosition, INDEX)
        s[BAG], s[TO_MOVE] = 0, fields.number("to_move", 0, 1)
        s[LED] = NONE if fields["led"] is None else fields.piece("led")
        s[HAND : HAND + 2] = [sum(1 << stone for stone in hand) for hand in fields.groups("hands", 2)]
        s[SCORE : SCORE + 2] = fields.numbers("scores", 2, 0, 1)

    def _position(self):
        return {**self._face_up(), "hands": self._hands(), "scores": self.scores}

    def _list_moves(self):
        out = [0] * kernel.MOST_LEGAL
        return {f"show {NAMES[stone]}": stone for stone in out[: kernel.legal(self._state, out)]}

    def _act(self, seat, action):
        kernel.play(self._state, action)
        self._history.add({"type": "show", "seat": seat, "stone": NAMES[action]})
        if self.is_over:
            self._announce_end("tricks")

    def _reveals(self, action):
        return False

    def _objection(self, words):
        return "you must show a stone of your hand"

    def _seen_by_all(self):
        return {**self._face_up(), "hand_counts": [len(hand) for hand in self._hands()]}

    def _seen_by(self, seat, moves):
        return {"hand": [] if seat is None else self._hands()[seat]}
