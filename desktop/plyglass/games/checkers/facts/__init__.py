"""The facts of checkers: shots, traps and crowning, and the quiet play between them."""
