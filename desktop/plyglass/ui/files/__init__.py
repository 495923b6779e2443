"""Games in and out of the window: files, the clipboard and pictures."""
