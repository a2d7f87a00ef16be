"""The score pad, for a match played with real cards."""
