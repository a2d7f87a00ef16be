"""Search and other heavy work, kept away from the process that answers people."""
