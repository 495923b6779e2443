"""An assignment, from its brief to the gradebook."""
