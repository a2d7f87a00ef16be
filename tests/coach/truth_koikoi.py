"""Whether a fact about a Koi-Koi move is true, judged by playing it and by a plain reading of the rules."""

from itertools import combinations

from tests.games import book_koikoi as book

NEEDS = {
    "goko": (book.LIGHTS, 5),
    "shiko": (book.LIGHTS - {"nov-rainman"}, 4),
    "ame-shiko": (book.LIGHTS, 4),
    "sanko": (book.LIGHTS - {"nov-rainman"}, 3),
    "tsukimi": ({"aug-moon", "sep-sake"}, 2),
    "hanami": ({"mar-curtain", "sep-sake"}, 2),
    "inoshikacho": ({"jul-boar", "oct-deer", "jun-butterflies"}, 3),
    "tane": (book.ANIMALS, 5),
    "akatan": (book.POETRY, 3),
    "aotan": (book.BLUE, 3),
    "akatan-aotan": (book.POETRY | book.BLUE, 6),
    "tanzaku": (book.RIBBONS, 5),
    "kasu": (book.PLAINS | {"sep-sake"}, 10),
}


class Truth:
    def __init__(self, game, move):
        self.game, self.move, self.p = game, move, game.position()
        self.me, self.rules = game.to_move, game.rules
        self.them, self.hand, self.field = 1 - self.me, self.p["hands"][self.me], self.p["field"]
        self.unseen = self.p["hands"][self.them] + self.p["pile"]
        self.loose = set(book.DECK) - set(self.p["captured"][0]) - set(self.p["captured"][1])
        self.card = self.p["pending"] or move.split()[-1]
        self.calls = list(self.p["calls"])
        if self.p["phase"] == "decide":  # its facts look ahead to play after a call
            self.calls[self.me] += 1

    def yaku(self, seat, more=()):
        return book.yaku([*self.p["captured"][seat], *more], self.rules, self.calls[seat], self.p["round"])

    def points(self, seat, more=()):
        return sum(self.yaku(seat, more).values())

    def lifts(self, seat, cards, given=(), name=None):
        before, after = self.yaku(seat, given), self.yaku(seat, [*given, *cards])
        rises = sum(after.values()) > max(sum(before.values()), self.p["called_at"][seat])
        rises = rises and sum(after.values()) >= self.rules["minimum"]
        return rises and (name is None or after.get(name, 0) > before.get(name, 0))

    def caught(self, fact):
        """What the move really captures, before any turned card."""
        game = self.game.copy()
        game.play(self.move)
        if self.move.startswith("play") and len(book.same_month(self.card, self.field)) == 2:
            game.play(f"take {fact.get('take') or fact.get('cards', [0])[0] or fact['card']}")
        events = game.view(None, self.game.event_count)["events"]
        landing = next(event for event in events if event["type"] in ("capture", "place"))
        return [landing["card"], *landing["taken"]] if "taken" in landing else []

    def rivals(self, card):
        return len(book.same_month(card, self.unseen))

    def stopped(self):
        game = self.game.copy()
        game.play("stop")
        # A lucky hand may follow at once, so the round's own sheet is read.
        result = game.rounds[len(self.game.rounds)]
        over = game.is_over and len(game.rounds) == len(self.game.rounds) + 1
        return result["points"][self.me], result["scores"][self.me], result["scores"][self.them], over

    def holds(self, fact):
        if self.p["phase"] == "decide":
            return self.of_a_decision(fact["code"], fact)
        if fact["code"] == "only-move":
            return self.game.legal_moves() == [self.move]
        if book.same_month(self.card, self.field):
            return self.of_a_capture(fact["code"], fact)
        return self.of_a_discard(fact["code"], fact)

    def holds_too(self, fact, then):
        """Whether a fact that was told of another move is true of this one, with its own take."""
        if self.p["phase"] == "decide":  # each fact is about one of the two moves, and speaks for one only
            return False
        fact = {key: value for key, value in fact.items() if key != "take"}
        fact |= {"take": then[0].split()[1]} if then else {}
        if fact["code"] in ("passes-up", "saves-capture", "leaves-threat"):
            return fact["card"] not in self.caught(fact)
        if fact["code"] in ("completes", "raises") and fact["yaku"] not in self.yaku(
            self.me, self.caught(fact)
        ):
            return False
        return self.holds(fact)

    def of_a_capture(self, code, f):
        if code == "can-wait":
            return book.month(self.card) == f["month"] and not self.rivals(self.card)
        if code == "leaves-threat":
            left = f["card"] in self.field and f["card"] not in self.caught(f)
            return left and self.lifts(self.them, [f["card"]], name=f["yaku"])
        caught, mine, theirs = self.caught(f), self.p["captured"][self.me], self.p["captured"][self.them]
        match code:
            case "completes" | "raises":
                new = f["yaku"] not in self.yaku(self.me)
                scores = self.yaku(self.me, caught)[f["yaku"]] == f["points"]
                return scores and new == (code == "completes") and self.lifts(self.me, caught, name=f["yaku"])
            case "denies":
                return f["card"] in caught[1:] and self.lifts(self.them, [f["card"]], name=f["yaku"])
            case "one-away":
                outs = [c for c in self.loose - set(caught) if self.lifts(self.me, [c], caught, f["yaku"])]
                return len(outs) == f["count"] and f["yaku"] not in self.yaku(self.me, caught)
            case "blocks":
                return self.can_make(f["yaku"], theirs, self.loose) and not self.can_make(
                    f["yaku"], theirs, self.loose - set(caught)
                )
            case "advances" if f["yaku"] == "tsukifuda":
                return f["have"] == len(book.same_month(self.card, mine + caught)) < f["need"] == 4
            case "advances":
                counting, need = self.counting(f["yaku"]), NEEDS[f["yaku"]][1]
                have = len(counting & {*mine, *caught})
                reachable = self.can_make(f["yaku"], mine + caught, self.loose - set(caught))
                return reachable and counting & set(caught) and f["have"] == have < need == f["need"]
            case "washes-out":
                begun = self.counting(f["yaku"]) & set(mine) and self.can_make(f["yaku"], mine, self.loose)
                return f["yaku"] in book.VIEWINGS and begun and book.rainy(caught, self.rules)
            case "sweeps":
                return [book.month(card) for card in caught] == [f["month"]] * 4
            case "contested":
                return f["card"] in caught[1:] and self.rivals(f["card"]) == f["count"] > 0
            case "captures":
                return caught == [f["card"], *f["cards"]]

    def counting(self, name):
        by_the_cup = {"tane": book.animals_under(self.rules), "kasu": book.plains_under(self.rules)}
        return by_the_cup.get(name, NEEDS[name][0])

    def can_make(self, name, held, loose):
        rules = self.rules | {"stacking": "all", "viewings": "free"}
        counting = self.counting(name) & loose if name in NEEDS else loose
        ways = [counting]
        if len(counting) <= 5:  # a further light can spoil a yaku, so every choice of them is tried
            ways = [way for size in range(6) for way in combinations(counting, size)]
        return any(name in book.yaku([*held, *way], rules, False, self.p["round"]) for way in ways)

    def of_a_discard(self, code, f):
        card = f.get("card", self.card)
        mine_to_take = card in self.field and book.same_month(card, self.hand)
        match code:
            case "safe-discard":
                return book.month(card) == f["month"] and not self.rivals(card)
            case "keeps-partner":
                return card != self.card and card in book.same_month(self.card, self.hand)
            case "saves-capture":
                return mine_to_take and not self.rivals(card)
            case "passes-up":
                return mine_to_take and self.rivals(card)
            case "no-match":
                return not any(book.same_month(each, self.field) for each in self.hand)
            case "cheap-discard":
                return card in book.PLAINS
            case "discards":
                return card == self.card and not self.caught(f)
            case "offers":
                return card == self.card and self.rivals(card) == f["count"] > 0
            case "exposes" | "leaves-threat":
                there = card == self.card if code == "exposes" else card in self.field
                return there and self.rivals(card) and self.lifts(self.them, [card], name=f["yaku"])

    def may_be_rained_on(self):
        return book.VIEWINGS & set(self.yaku(self.me)) and book.rainy(self.loose, self.rules)

    def of_a_decision(self, code, f):
        paid, mine, theirs, over = self.stopped()
        outs = [card for card in self.loose if self.lifts(self.me, [card])]
        standing = (f.get("mine"), f.get("theirs")) == (mine, theirs)
        match code:
            case "stop-pays":
                return f["points"] == paid
            case "stop-wins" | "stop-loses" | "stop-ties":
                return (
                    over
                    and standing
                    and code[5:] == ("ties", "wins", "loses")[(mine > theirs) - (mine < theirs)]
                )
            case "stop-leads" | "stop-trails":
                left = self.rules["rounds"] - self.p["round"] == f["count"]
                return (
                    not over
                    and standing
                    and left
                    and (mine > theirs if code == "stop-leads" else mine < theirs)
                )
            case "sure-out" | "out-in-hand":
                matches = book.same_month(f["card"], self.field)
                caught = [f["card"], *(matches if len(matches) == 3 else [f["match"]])]
                sure = code == "out-in-hand" or not self.rivals(f["card"])
                return (
                    f["card"] in self.hand and f["match"] in matches and sure and self.lifts(self.me, caught)
                )
            case "no-threat":
                months = [book.same_month(first, self.loose) for first in book.DECK[::4]]
                catches = [c for month in months for size in (2, 4) for c in combinations(month, size)]
                return not any(self.lifts(self.them, catch) for catch in catches)
            case "outs" | "no-outs":
                return len(outs) == f.get("count", 0)
            case "reach-seven":
                best = max(self.points(self.me, [card]) for card in outs)
                return self.rules["double_seven"] and self.points(self.me) < 7 <= best
            case "call-keeps":
                kept = book.payout(self.points(self.me), self.rules, 1, 0, self.p.get("dealt_lights", 0))
                return (
                    self.rules["exhausted"] == "caller"
                    and f["points"] == kept
                    and not self.may_be_rained_on()
                )
            case "rain-risk":
                return self.may_be_rained_on()
            case "call-multiplies" | "call-multiplies-theirs":
                seat = self.me if code == "call-multiplies" else self.them
                return (
                    1 < f["times"] == book.call_multiplier(self.rules, self.calls[seat], self.calls[1 - seat])
                )
            case "plays-on":
                return f["count"] == len(self.hand)
            case "threat":
                return any(self.lifts(self.them, [card], name=f["yaku"]) for card in self.field + self.unseen)
            case "call-doubles":
                return self.rules["double_after_call"]
