"""The site around the game: its settings, its server and the operator's commands."""

__version__ = "1.2.0"
