"""The `plyglass` command. Only opening the window needs a display."""
