"""How the bots play Koi-Koi."""
