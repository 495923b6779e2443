"""The facts of Othello."""
