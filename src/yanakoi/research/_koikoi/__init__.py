"""Koi-Koi as the environments see it."""
