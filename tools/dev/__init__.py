"""The site as `make dev` serves it: with debug on, and each script and style as it is written."""
