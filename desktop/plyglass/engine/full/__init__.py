"""The search that plays, and the solver. Read full.py first, straight after alphabeta.py."""
