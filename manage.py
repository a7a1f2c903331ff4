#!/usr/bin/env python
"""`haru`, for a checkout."""

from haru_site.cli import main

if __name__ == "__main__":
    main()
