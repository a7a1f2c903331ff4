"""All that the server holds of one player: reading it, joining it, and erasing it."""
