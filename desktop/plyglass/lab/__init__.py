"""What a course does with the searches."""
