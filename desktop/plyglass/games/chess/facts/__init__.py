"""The facts of chess: tactical motifs, the ways a game ends, and quiet play."""
