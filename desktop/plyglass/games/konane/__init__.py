"""Konane, the Hawaiian jumping game, as AI courses set it."""
