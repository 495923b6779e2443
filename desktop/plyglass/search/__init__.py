"""Running one search to a report; analysis and review, which are many of them."""

# As an attribute, `plyglass.search` is the public function. Reach these modules by `from` imports.
