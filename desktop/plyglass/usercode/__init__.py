"""Runs users' Python files: players, searches to be marked, and games.

Each file runs in a child process. `process.UserProcess` is Plyglass's end of it, and `host.Host` is
the child's. A kind of file is a subclass of `Host`, whose methods are the requests.
"""
