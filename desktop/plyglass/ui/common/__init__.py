"""What every view is built from: colours, widgets, dialogs and background work."""
