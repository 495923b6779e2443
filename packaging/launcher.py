"""The script that the bundle's executables run."""

from plyglass.cli.main import main

raise SystemExit(main())
