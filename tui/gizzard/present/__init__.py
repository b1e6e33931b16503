"""A campaign in words and numbers, for the board, the shell and the recap alike."""
