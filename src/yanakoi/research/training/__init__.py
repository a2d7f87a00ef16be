"""Trains the bots' network by self-play. It needs PyTorch: the `train` extra."""

from yanakoi.research.training.run import Step, train

__all__ = ["Step", "train"]
