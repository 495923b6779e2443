"""The games. Each is one folder, and one line in registry.py.

In a folder, rules.py and evaluation.py are compiled; game.py joins them to text and pictures.
"""
