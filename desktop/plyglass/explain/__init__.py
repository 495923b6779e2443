"""From reports to facts, and from facts to sentences; and the review of a game."""
