"""Yana Maki."""
