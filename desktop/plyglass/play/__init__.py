"""Searching a position, and a game in progress. Nothing here knows about windows."""
