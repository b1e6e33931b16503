"""A terminal tracker for tabletop hunger and reptile body heat."""

__version__ = "2.0.0"
