"""Posted lines: replayed, stored if they are their player's best, counted and ranked."""
