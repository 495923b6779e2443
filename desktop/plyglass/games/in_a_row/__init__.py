"""What the facts of tic-tac-toe and Connect Four share. This is not a game of its own."""
