"""Safe subgame solving: the last rounds of a hand are solved again when they arrive.

Start with `gadget.py`, which has the idea. The same code plays hold'em and is proved on Leduc.
"""
