"""The Play view: the board with its seats."""
