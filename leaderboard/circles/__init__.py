"""Friends who compete with each other, joined by a link."""
