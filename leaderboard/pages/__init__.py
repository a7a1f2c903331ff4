"""The pages that show what the server holds: the ranking, circles and the player's own."""
