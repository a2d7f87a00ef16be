"""Yana Maki as the environments see it."""
