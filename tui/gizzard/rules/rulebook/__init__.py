"""The rules as data: one TOML rulebook, whose bundled default is the two articles'."""
