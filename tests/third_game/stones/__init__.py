"""A toy game: each player is dealt three numbered stones, and the higher stone takes each trick."""
