"""The catalogue of words that the page reads, for Python. It needs only the standard library."""
