"""What a request tells of its sender: an address, a key, and how much it may still ask."""
