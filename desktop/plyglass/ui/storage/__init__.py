"""The window's dealings with the disk: settings, kept games and game files."""
