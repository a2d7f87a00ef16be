"""Search, the network and compiling, for any game."""
