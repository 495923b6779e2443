"""Weights, fonts and the manual; installed as the package `plyglass.resources`."""
