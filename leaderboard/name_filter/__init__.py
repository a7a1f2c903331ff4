"""The words that get a name refused or held, and the disguises that are seen through."""
