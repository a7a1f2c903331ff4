"""The Seoul day, and the table that gives each day its deal."""
