"""Studying games: stored records, their replays and reviews, statistics, and the adviser."""
