"""What the coach can say of a Yana Maki move, and the first lesson."""
