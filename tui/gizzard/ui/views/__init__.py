"""Parts of a screen: each turns game state into rows of styled text."""
