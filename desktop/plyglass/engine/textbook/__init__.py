"""Minimax and alpha-beta as lectures give them, and the recorder that lets the Tree view watch."""
