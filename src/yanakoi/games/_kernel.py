"""What every game's `_kernel` module offers. Search, training and the environments use nothing else.

A state is `SIZE` integers, options included. Kernels check nothing: `Game` does.

| name | meaning |
|---|---|
| `ACTIONS`, `OUTCOMES`, `MOST_LEGAL` | bounds on action ids, piece ids and the length of a legal list |
| `start(s)` | begins a new game with the options already in `s` |
| `actor(s)` | the seat to decide, `CHANCE`, or `NOBODY` once the game is over |
| `legal(s, out)` | writes the legal actions to `out`, and returns how many |
| `play(s, action)` | makes a legal decision |
| `outcome_count(s)`, `nth_outcome(s, n)` | the equally likely pieces that chance may give; copies repeat |
| `reveal(s, piece)` | applies one outcome of chance |
| `settle(s, rng)` | draws outcomes at random up to the next decision |
| `win_share(s, seat)` | the seat's share of the win, once the game is over |
"""

CHANCE = -1
NOBODY = -2
