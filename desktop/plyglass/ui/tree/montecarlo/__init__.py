"""The pictures of a Monte Carlo search."""
