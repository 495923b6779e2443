"""The views that the window turns between. Each joins its widget to the rest of the window."""
