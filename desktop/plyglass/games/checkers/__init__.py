"""English checkers (American checkers, or draughts on 8×8)."""
