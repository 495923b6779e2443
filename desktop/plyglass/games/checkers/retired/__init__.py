"""The terms that weights files of format 1 name. Never change what they count."""
