"""Looking inside a search: traces, made-up trees, narration, quizzes and lessons."""
