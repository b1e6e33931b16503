"""The game. Pure: no I/O, no clock and no randomness. Dice are passed in."""
