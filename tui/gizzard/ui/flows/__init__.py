"""What a key asks before it has a command. Nothing here draws."""
