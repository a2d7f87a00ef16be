"""What all routes share: the guard in front of them, their inputs, and the shape of errors."""
