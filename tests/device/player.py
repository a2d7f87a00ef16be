"""A player of any host. A client has `ask(method, path, body, token, key)`, which raises `Refused`."""

import pytest

import yanakoi
from tests.server.live import wait_for

# Gives a host known deals and bots that repeat, with no pause in a bot's turn.
KNOWN_DEALS = """
from yanakoi.bots import levels
from yanakoi.device import bot_turns
from yanakoi.engine import chance

def given_a_seed(kind, make):
    patch(kind, "__init__", lambda self, seed=None: make(self, 8 if seed is None else seed))

for kind in (chance.Chance, levels._Level):
    given_a_seed(kind, kind.__init__)
patch(bot_turns, "PACE_SECONDS", 0)
patch(bot_turns, "_RETRY_SECONDS", 0.05)
"""


class Refused(Exception):
    def __init__(self, status, code, message):
        super().__init__(status, code, message)
        self.status, self.code, self.message = status, code, message


def refusal(call, *args, **options):
    """The status and the code with which this is refused."""
    with pytest.raises(Refused) as caught:
        call(*args, **options)
    assert caught.value.message
    return caught.value.status, caught.value.code


def new_table(client, game="koikoi", seats=("me", "bot:medium"), **rules):
    rules = rules or ({"rounds": 1} if game == "koikoi" else {"preset": "quick"})
    made = client.ask("POST", "/tables", {"game": game, "seats": list(seats), "rules": rules})
    return Table(client, made["table"], made["tokens"])


class Table:
    def __init__(self, client, table_id, tokens):
        self.client, self.id, self.tokens = client, table_id, tokens
        self.path = f"/tables/{table_id}"
        self.held = {"table": table_id, "token": next(filter(None, tokens))}

    def on(self, client, table_id=None):
        return Table(client, table_id or self.id, self.tokens)

    def state(self, seat=0):
        return self.client.ask("GET", self.path, token=self.tokens[seat])

    def post(self, action, body=None, seat=0):
        return self.client.ask("POST", f"{self.path}/{action}", body, self.tokens[seat])

    def turn(self):
        """The state of the next person to move, once the bots have moved; None at the end."""

        def waiting():
            state = self.client.ask("GET", f"{self.path}?since=100000", token=self.held["token"])
            seat = state["facts"]["to_move"]
            return (seat is None or state["facts"]["seats"][seat]["bot"] is None) and state

        state = wait_for(waiting, pause=0.005)
        seat = state["facts"]["to_move"]
        return None if seat is None else state if seat == state["facts"]["seat"] else self.state(seat)

    def play(self, moves=None):
        """Make so many of `greedy`'s moves, or play to the end."""
        while moves != 0 and (state := self.turn()):
            move = yanakoi.bot("greedy").choose(state["view"])
            self.post(
                "moves?since=100000", {"version": state["version"], "move": move}, state["facts"]["seat"]
            )
            moves = moves and moves - 1
        return self

    def record(self):
        return self.client.ask("GET", f"{self.path}/record")
