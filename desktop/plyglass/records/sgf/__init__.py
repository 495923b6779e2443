"""SGF, for Go."""
