"""Players, ratings, seeks, tournaments and classes in the database. `yanakoi.club` does the working out."""
