"""What one more Koi-Koi card would do for either player, from the mover's view."""

from collections.abc import Iterator
from itertools import combinations

from yanakoi.engine.bot import mover
from yanakoi.engine.jit import lowest, popcount
from yanakoi.games.koikoi.rules import sheet, yaku
from yanakoi.games.koikoi.rules import state as st
from yanakoi.games.koikoi.rules.cards import DECK, board, month_of, months_in
from yanakoi.games.koikoi.rules.types import KoiKoiView, YakuProgress
from yanakoi.games.koikoi.rules.view import state_from


def each(cards: int) -> Iterator[int]:
    while cards:
        yield lowest(cards)
        cards &= cards - 1


class Prospects:
    def __init__(self, view: KoiKoiView) -> None:
        self.state = s = state_from(view)
        self.me = mover(view)
        self.them = 1 - self.me
        self.hand, self.field = s[st.HAND + self.me], s[st.FIELD]
        self.playable = self.hand if s[st.PENDING] == st.NONE else 1 << s[st.PENDING]
        self.unseen = s[st.HAND + self.them] | s[st.PILE]
        self.loose = DECK ^ s[st.CAPTURED] ^ s[st.CAPTURED + 1]

    def scoring(self, seat: int, more: int = 0) -> tuple[int, ...]:
        """What each yaku would score with these further cards."""
        s = self.state
        return yaku.judge(s, s[st.CAPTURED + seat] | more, s[st.CALLS + seat] > 0)

    def gain(self, seat: int, cards: int, given: int = 0) -> str | None:
        """The yaku that gains most if `cards` lift the seat's points, once it has also taken `given`."""
        before, after = self.scoring(seat, given), self.scoring(seat, given | cards)
        if sum(after) <= max(sum(before), yaku.mark(self.state, seat)):
            return None
        # A viewing that only waited for another yaku is not what these cards make.
        made = [i for i in range(len(after)) if yaku.NAMES[i] not in yaku.VIEWINGS or cards & yaku.CARDS[i]]
        return yaku.NAMES[max(made, key=lambda index: after[index] - before[index])]

    def washed_out(self, cards: int) -> str | None:
        """The mover's viewing, held or begun, that the rain among these cards would end."""
        if not cards & yaku.rain_cards(self.state):
            return None
        rows = [row for name, row in self.progress(self.me).items() if name in yaku.VIEWINGS]
        begun = [row for row in rows if row["possible"] and row["have"]]
        return max(begun, key=lambda row: row["have"])["yaku"] if begun else None

    def holds_viewing(self, more: int = 0) -> bool:
        """Whether the mover would score for a viewing with these further cards."""
        scoring = self.scoring(self.me, more)
        return scoring[yaku.TSUKIMI] + scoring[yaku.HANAMI] > 0

    def outs(self, seat: int, among: int, given: int = 0) -> dict[int, str]:
        """The cards that would each lift the seat's points, the richest first, with the yaku that gains."""
        found = {card: name for card in each(among) if (name := self.gain(seat, 1 << card, given))}
        return dict(sorted(found.items(), key=lambda out: -sum(self.scoring(seat, given | 1 << out[0]))))

    def threats(self, among: int) -> dict[int, str]:
        """The opponent's outs among these cards, if it has a turn left and a card might fetch them."""
        if not self.state[st.HAND + self.them]:
            return {}
        return self.outs(self.them, among & months_in(self.unseen))

    def one_capture_could_score(self) -> bool:
        """Whether any cards of one month that can be captured together would lift the opponent's points."""
        for first in range(0, 48, 4):
            month = self.loose & month_of(first)
            catches = [month] if popcount(month) == 4 else []
            if any(self.gain(self.them, c) for c in (*catches, *map(board, combinations(each(month), 2)))):
                return True
        return False

    def progress(self, seat: int, taken: int = 0) -> dict[str, YakuProgress]:
        """The seat's progress by yaku, once the mover has captured `taken`."""
        s = list(self.state)
        s[st.CAPTURED + self.me] |= taken
        return {row["yaku"]: row for row in sheet.progress(s, seat, sheet.held(s, seat))}
