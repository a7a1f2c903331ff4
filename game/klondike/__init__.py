"""Klondike itself, on the standard library alone. `static/js/klondike` is its port."""
