"""Koi-Koi."""
