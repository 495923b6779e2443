"""What the search thought: line, evaluation, nodes, moves and scores."""
