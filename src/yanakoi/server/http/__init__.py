"""What all routes share: the guard in front of them, their inputs, their answers and their errors."""
