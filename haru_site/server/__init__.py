"""What `haru serve` runs: waitress, in one process or in several on one socket."""
