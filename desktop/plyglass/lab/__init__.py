"""Looking inside the searches: traces, made-up trees, quizzes and lessons."""
