"""Finds short wins. Needs the `solver` extra, and is imported by commands, never by a request."""
