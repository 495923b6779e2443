"""The widgets of My games."""
