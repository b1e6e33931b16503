"""A campaign in play: its timeline, its dice, and changes to its past."""
