"""The ranking: posted lines are replayed, stored, ranked and reviewed."""
