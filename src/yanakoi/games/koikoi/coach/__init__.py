"""What the coach can say of a Koi-Koi move, and the first lesson."""
