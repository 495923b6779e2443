"""Running one search to a report: its plan, its deepening and its threads."""

# As an attribute, `plyglass.search` is the public function. Reach these modules by `from` imports.
