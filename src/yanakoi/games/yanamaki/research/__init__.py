"""Yana Maki for the environments, the benchmark and training."""
