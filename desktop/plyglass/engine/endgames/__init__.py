"""Endgame databases, and the retrograde analysis that fills them."""
