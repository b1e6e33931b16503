"""The command language that the prompt, the keys, the shell and the log share."""
