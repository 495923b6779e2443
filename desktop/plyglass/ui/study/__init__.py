"""The Study view: analysis, review, notes and setting up."""
