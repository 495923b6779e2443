"""Measuring searches and players: sweeps, matches, ratings and learning."""
