"""Koi-Koi as its rules read: slow, plain, and sharing no code with the engine, to check it against."""

from collections import Counter

FACES = """jan crane ribbon plain1 plain2; feb warbler ribbon plain1 plain2; mar curtain ribbon plain1 plain2;
apr cuckoo ribbon plain1 plain2; may bridge ribbon plain1 plain2; jun butterflies ribbon plain1 plain2;
jul boar ribbon plain1 plain2; aug moon geese plain1 plain2; sep sake ribbon plain1 plain2;
oct deer ribbon plain1 plain2; nov rainman swallow ribbon lightning; dec phoenix plain1 plain2 plain3"""
DECK = [f"{row.split()[0]}-{face}" for row in FACES.split(";") for face in row.split()[1:]]
LIGHTS = {"jan-crane", "mar-curtain", "aug-moon", "nov-rainman", "dec-phoenix"}
RIBBONS = {card for card in DECK if "ribbon" in card}
PLAINS = {card for card in DECK if "plain" in card} | {"nov-lightning"}
ANIMALS = set(DECK) - LIGHTS - RIBBONS - PLAINS
POETRY, BLUE = {"jan-ribbon", "feb-ribbon", "mar-ribbon"}, {"jun-ribbon", "sep-ribbon", "oct-ribbon"}
PRESETS = ("standard", "extended", "japanese", "koikoi-ai")
COLUMN = {"standard": 0, "extended": 1, "japanese": 2, "koikoi-ai": 3, "stakes": 2}
RAIN = {"off": (), "willow": (11,), "willow-paulownia": (11, 12)}
VIEWINGS = {"tsukimi", "hanami"}
POINTS = {
    "goko": (15, 15, 10, 10),
    "shiko": (10, 8, 8, 8),
    "ame-shiko": (8, 7, 7, 7),
    "sanko": (6, 6, 5, 5),
    "tsukimi": (0, 5, 5, 1),
    "hanami": (0, 5, 5, 1),
    "inoshikacho": (5, 5, 5, 5),
    "tane": (1, 1, 1, 1),
    "akatan-aotan": (0, 10, 0, 10),
    "akatan": (6, 5, 5, 5),
    "aotan": (6, 5, 5, 5),
    "tanzaku": (1, 1, 1, 1),
    "tsukifuda": (0, 4, 0, 0),
    "kasu": (1, 1, 1, 1),
}


def month(card):
    return DECK.index(card) // 4 + 1


def same_month(card, cards):
    return [other for other in cards if other[:3] == card[:3]]


def value(card):
    return 20 if card in LIGHTS else 10 if card in ANIMALS else 5 if card in RIBBONS else 1


def animals_under(rules):
    return ANIMALS - {"sep-sake"} if rules["sake_cup"] == "plain" else ANIMALS


def plains_under(rules):
    return PLAINS if rules["sake_cup"] == "animal" else PLAINS | {"sep-sake"}


def rainy(cards, rules):
    return [card for card in cards if month(card) in RAIN[rules["rain"]]]


def yaku(cards, rules, called=False, round_=1):
    cards = set(cards)
    lights, rain = len(cards & LIGHTS), "nov-rainman" in cards
    animals, ribbons = len(cards & animals_under(rules)), len(cards & RIBBONS)
    plains = len(cards & plains_under(rules))
    whole = [m for m, n in Counter(map(month, cards)).items() if n == 4]
    more = rules["set_extras"]
    held = {
        "goko": (lights == 5, 0),
        "shiko": (lights == 4 and not rain, 0),
        "ame-shiko": (lights == 4 and rain, 0),
        "sanko": (lights == 3 and not rain, 0),
        "tsukimi": ({"aug-moon", "sep-sake"} <= cards, 0),
        "hanami": ({"mar-curtain", "sep-sake"} <= cards, 0),
        "inoshikacho": ({"jul-boar", "oct-deer", "jun-butterflies"} <= cards, more * (animals - 3)),
        "tane": (animals >= 5, animals - 5),
        "akatan-aotan": (cards >= POETRY | BLUE, more * (ribbons - 6)),
        "akatan": (cards >= POETRY, more * (ribbons - 3)),
        "aotan": (cards >= BLUE, more * (ribbons - 3)),
        "tanzaku": (ribbons >= 5, ribbons - 5),
        "tsukifuda": (round_ in whole if rules["tsukifuda"] == "round" else bool(whole), 0),
        "kasu": (plains >= 10, plains - 10),
    }
    scored = {}
    for name, (holds, extra) in held.items():
        points = POINTS[name][COLUMN[rules["preset"]]]
        if called and points and name in VIEWINGS:
            points = max(points, rules["viewing_after_call"])
        points = rules["values"].get(name, points)
        if holds and points:
            scored[name] = points + extra
    if rainy(cards, rules) or (rules["viewings"] == "with-yaku" and set(scored) <= VIEWINGS):
        scored = {name: points for name, points in scored.items() if name not in VIEWINGS}
    if rules["stacking"] == "category":
        for category in (("inoshikacho", "tane"), ("akatan-aotan", "akatan", "aotan", "tanzaku")):
            for lesser in sorted((name for name in category if name in scored), key=lambda n: -scored[n])[1:]:
                del scored[lesser]
    return scored


def call_multiplier(rules, own_calls, other_calls):
    return 1 + {"off": 0, "own": own_calls, "all": own_calls + other_calls}[rules["call_multiplier"]]


def payout(points, rules, own_calls, other_calls, lights=0):
    paid = points
    if rules["call_bonus"]:
        paid = points + own_calls if own_calls <= 3 else points * (own_calls - 2)
    if rules["double_seven"] and points >= 7:
        paid *= 2
    if rules["double_after_call"] and other_calls:
        paid *= 2
    return (
        paid * call_multiplier(rules, own_calls, other_calls) * (1 + lights if rules["field_lights"] else 1)
    )


class Referee:
    """Follows a record's log. `asked` gathers each decision's seat and moves, and `results` the rounds."""

    def __init__(self, record):
        self.rules, self.log = record["rules"], iter(record["log"])
        self.asked, self.results = [], []
        zero_sum, target = self.rules["stake"] > 0, self.rules["target"]
        self.scores = [self.rules["stake"]] * 2
        cut = [0, 0]
        while cut[0] == cut[1]:
            cut = [(month(card), -value(card)) for card in next(self.log)["cards"]]
        self.dealer = cut.index(min(cut))
        for self.round in range(1, self.rules["rounds"] + 1):  # noqa: B020
            winner, paid = self.play_round()
            points = [paid if seat == winner else -paid * zero_sum for seat in (0, 1)]
            self.results.append({"dealer": self.dealer, "winner": winner, "points": points})
            self.scores = [score + gain for score, gain in zip(self.scores, points, strict=True)]
            if (zero_sum and min(self.scores) <= 0) or (target and max(self.scores) >= target):
                break
            if self.rules["next_dealer"] == "alternate":
                self.dealer = 1 - self.dealer
            elif winner is not None:
                self.dealer = winner if self.rules["next_dealer"] == "winner" else 1 - winner
            elif self.rules["after_no_winner"] == "passes":
                self.dealer = 1 - self.dealer
        assert next(self.log, None) is None, "the log goes on after the match"

    def ask(self, seat, moves):
        self.asked.append((seat, sorted(moves)))
        return next(self.log)["move"].split()[-1]

    def deal(self):
        """Deals until the round can begin, and returns the winner and points if the deal decides it."""
        while True:
            deal = next(self.log)
            self.hands, self.field = [list(hand) for hand in deal["hands"]], list(deal["field"])
            self.pile = iter(deal["pile"])
            *shapes, field = (
                list(Counter(map(month, cards)).values()) for cards in (*self.hands, self.field)
            )
            lucky = [seat for seat in (0, 1) if 4 in shapes[seat] or shapes[seat] == [2, 2, 2, 2]]
            option = self.rules["lucky_hands"]
            odd_field = 4 in field or (field == [2, 2, 2, 2] and self.rules["field_hands"] != "redeal-month")
            if odd_field and self.rules["field_hands"] == "dealer-wins":
                return self.dealer, self.rules["dealer_points"]
            if odd_field or (option == "redeal" and 4 in shapes[0] + shapes[1]):
                continue
            if option != "win" or len(lucky) < 2:
                return (lucky[0], 6) if lucky and option == "win" else None

    def land(self, seat, card):
        taken = same_month(card, self.field)
        if len(taken) == 2:
            taken = [self.ask(seat, [f"take {match}" for match in taken])]
        if taken:
            self.field = [other for other in self.field if other not in taken]
            self.captured[seat] += [card, *taken]
        else:
            self.field.append(card)

    def play_round(self):
        if decided := self.deal():
            return decided
        lights = len(LIGHTS & set(self.field))
        rules, calls, called_at, self.captured = self.rules, [0, 0], [0, 0], [[], []]

        def points(seat):
            return sum(yaku(self.captured[seat], rules, calls[seat], self.round).values())

        for seat in [self.dealer, 1 - self.dealer] * 8:
            card = self.ask(seat, [f"play {card}" for card in self.hands[seat]])
            self.hands[seat].remove(card)
            self.land(seat, card)
            self.land(seat, next(self.pile))
            if points(seat) > called_at[seat] and points(seat) >= rules["minimum"]:
                spent = {"once": any(calls), "each": calls[seat], "unlimited": False}[rules["calls"]]
                if spent or not self.hands[seat] or self.ask(seat, ["stop", "koikoi"]) == "stop":
                    return seat, payout(points(seat), rules, calls[seat], calls[1 - seat], lights)
                calls[seat] += 1
                called_at[seat] = points(seat)
        if rules["exhausted"] == "dealer":
            return self.dealer, rules["dealer_points"]
        if rules["exhausted"] == "caller" and any(calls):
            caller = calls.index(1)
            if held := called_at[caller] if rules["rain"] == "off" else points(caller):
                return caller, payout(held, rules, 1, 0, lights)
        return None, 0
