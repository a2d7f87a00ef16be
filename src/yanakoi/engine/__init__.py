"""What all games share: `Game`, chance, options, and the types of views and events."""
