"""A game that the user wrote as one Python file.

Only host.py runs the file, in a child process. The searches stay in Plyglass, and ask it for the
moves, results and values that they need: through rules.py, then spots.py, then process.py.
Only the large passes of a textbook search are sent to the child, where they run on direct.py.
"""
