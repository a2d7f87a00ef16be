"""The games as PettingZoo AEC environments, with action masks.

>>> import yanakoi
>>> from yanakoi.research.pettingzoo import env
>>> table = env(yanakoi.GAMES[0])
>>> table.reset(seed=1)
>>> for agent in table.agent_iter():
...     seen, reward, over, _, _ = table.last()
...     table.step(None if over else table.action_space(agent).sample(seen["action_mask"]))
>>> table.unwrapped.game.is_over
True
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from yanakoi.games import Game
from yanakoi.games.registry import GivenRules
from yanakoi.research.episodes import RENDER_MODES, Episodes
from yanakoi.research.extras import needs

with needs("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["TableEnv", "env"]


def env(
    name: str,
    rules: GivenRules = "standard",
    players: int = 2,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """A `TableEnv` in PettingZoo's usual wrapper. The arguments are `new_game`'s. Raises InvalidRules.

    >>> import yanakoi
    >>> table = env(yanakoi.GAMES[0], render_mode="rgb_array")
    >>> table.reset(seed=1)
    >>> table.render().ndim
    3
    """
    return OrderEnforcingWrapper(TableEnv(name, rules, players, render_mode, **options))


class TableEnv(AECEnv):  # type: ignore[misc]  # PettingZoo is untyped
    """Agent `player_N` sits in seat N. An illegal action raises IllegalMove and changes nothing."""

    def __init__(
        self,
        name: str,
        rules: GivenRules = "standard",
        players: int = 2,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self._episodes = Episodes(name, rules, players, render_mode, options)
        self.encoding = encoding = self._episodes.encoding
        self.render_mode = render_mode
        self.metadata = {
            "name": f"yanakoi_{name}_v{encoding.version}",
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(encoding.low, encoding.high),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """The game being played, for its views and record. Play it only through `step`."""
        return self._episodes.game

    def observation_space(self, agent: str) -> spaces.Dict:
        """The `observation` and the `action_mask`, which have the same shapes for every agent."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """One id for each move of the game, legal now or not."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal the game that `new_game` gives for this seed, or the next in the last seed's series."""
        self._episodes.deal(seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._skip_agent_selection = None
        self._report()

    def step(self, action: Any) -> None:
        """Play the selected agent's action, or None once the game is over. Raises IllegalMove."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episodes.play(action)
        self._report()
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        """What that agent's seat sees, and the actions open to it."""
        seat = self.possible_agents.index(agent)
        return {"observation": self._episodes.observe(seat), "action_mask": self._episodes.mask(seat)}

    def render(self) -> Any:
        """The selected agent's observation in words, or under `rgb_array` a picture of what it sees."""
        return self._episodes.render(self.possible_agents.index(self.agent_selection))

    def close(self) -> None:
        """There is nothing to release."""

    def _report(self) -> None:
        game = self.game
        self.agent_selection = self.agents[game.to_move or 0]
        self.rewards = {agent: self._episodes.reward(seat) for seat, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.infos = {agent: {"score": score} for agent, score in zip(self.agents, game.scores, strict=True)}
        if self.render_mode == "human":
            self.render()
