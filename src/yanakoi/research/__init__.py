"""Tools for studying the games. Import the module that you need; some need an extra.

| module | offers | extra |
|---|---|---|
| `arena` | matches between bots, with intervals | `ray`, for a cluster |
| `ladder` | a round robin of bots, with ratings | |
| `batch` | thousands of games stepped in one call | |
| `encoding` | the actions and observations that every environment uses | |
| `pettingzoo`, `gymnasium` | an AEC environment, and one seat against a bot | `pettingzoo` |
| `openspiel` | OpenSpiel games, and its ISMCTS as a bot | `openspiel` |
"""
