"""What to show, in no toolkit: for the board, the shell and the recap alike."""
