"""Studying games: stored records, their replays and reviews, and statistics."""
