"""How the bots play Yana Maki."""
