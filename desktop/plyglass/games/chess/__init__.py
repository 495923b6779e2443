"""Chess. The rules are ours and compiled; python-chess only reads and writes SAN and FEN.

Read board.pxd first, then tables.py, attacks.pxd, movegen.py and rules.py.
"""
