"""Tic-tac-toe has only the facts that it shares with Connect Four."""

from _lines_claims import SHARED, on_moves

CHECKS = on_moves(SHARED)
