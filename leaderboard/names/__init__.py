"""Names: how they are cleaned and judged, and who may see one."""
