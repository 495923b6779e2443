"""Practising mistakes: judging a try, hinting, and the order of the positions."""
