"""Nim: take sticks from heaps."""
