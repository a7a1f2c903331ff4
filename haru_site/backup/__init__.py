"""All stored data in one file that either database can read: docs/backups.md."""
