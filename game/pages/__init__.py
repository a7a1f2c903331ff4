"""The game's pages. None touches the database or a cookie, so a proxy may cache them."""
