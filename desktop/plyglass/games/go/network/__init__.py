"""Go's network: what it is told of a position, its arithmetic, and how the search uses it."""
