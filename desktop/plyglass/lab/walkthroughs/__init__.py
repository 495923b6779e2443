"""Stepping through something, a slide at a time, with no Qt."""
