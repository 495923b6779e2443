"""A small integer network that corrects `strong`: an efficiently updatable network, or NNUE.

Read features.py for what it sees, layers.py for its arithmetic, and evaluation.py for its use.
"""
