"""The circles' routes."""
