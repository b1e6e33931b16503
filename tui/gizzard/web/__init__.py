"""The players' pages. Only `server` and `child` load the web libraries."""
