"""The parts of `everything.py`: its features, their inputs, and a module for each way."""
