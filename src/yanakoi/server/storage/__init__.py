"""The database, which is the truth: processes hold nothing that matters."""
