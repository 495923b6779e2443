VERSION = "2.0.0"
DESKTOP_ID = "org.plyglass.Plyglass"  # Ties the window to its menu entry and icon.
