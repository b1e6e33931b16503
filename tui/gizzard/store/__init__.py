"""The save file: TOML that is only ever appended to."""
