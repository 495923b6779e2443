"""Whoever picks a move, behind the one protocol in player.py."""
