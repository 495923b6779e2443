"""Tic-tac-toe: the smallest complete example of a game."""
