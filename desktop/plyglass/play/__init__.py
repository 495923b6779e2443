"""The game in hand: its tree of moves, its seats, whose turn it is, and half-entered moves."""
