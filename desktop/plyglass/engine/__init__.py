"""The searches. They know no game, only the `Rules` and `Evaluation` interfaces.

Read them in this order: rules.py, textbook/minimax.py, textbook/alphabeta.py, full/full.py.

A module with a .pxd beside it is compiled to C and runs without the GIL. The .py holds the
logic and the .pxd gives the C types. Compiled code checks no bounds, so positions and moves are
validated before they get here, and every buffer is sized from a maximum in core.pxd.
"""
