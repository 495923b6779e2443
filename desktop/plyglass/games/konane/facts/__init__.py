"""The facts of Konane. Whoever runs out of jumps loses, so each is about jumps won or lost."""
