"""Scripts, styles and catalogs: collected, minified and served."""
