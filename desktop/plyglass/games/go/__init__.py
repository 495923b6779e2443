"""Go. Read board.pxd and groups.py first, then rules.py, and then playouts.py."""
