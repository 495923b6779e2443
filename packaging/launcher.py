"""The script that the bundle's executables run."""

import sys

if __name__ == "__main__":
    if sys.argv[1:2] == ["--serve-python"]:  # The process in which a user's file runs.
        from plyglass.usercode import host

        host.main(sys.argv[2:])
    if sys.argv[1:]:
        from multiprocessing import freeze_support

        freeze_support()  # The Lab's child processes are this same executable.
    from plyglass.cli.main import main

    raise SystemExit(main())
