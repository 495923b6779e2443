"""The facts of Go."""
