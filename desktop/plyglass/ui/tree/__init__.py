"""The Search tree view: stepping through a trace, editing trees, quizzes and export."""
