"""What real terminals send and can show, where Textual needs help with it."""
