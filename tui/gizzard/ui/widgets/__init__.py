"""The widgets. Each is handed what to show, and reads no campaign by itself."""
