"""Tables: who sits where, what may happen next, and who hears of it."""
