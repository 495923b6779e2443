"""One board for every game. It draws pictures and reports clicks, and knows no rules."""
