"""The library: every kept game, listed, searched, rated, exported and deleted."""
