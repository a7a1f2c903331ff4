"""The review desk, in Django's admin."""
