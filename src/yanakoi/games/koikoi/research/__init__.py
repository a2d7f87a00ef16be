"""Koi-Koi for the environments, the benchmark and training."""
