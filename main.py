"""Starts Pattern Lab."""

import sys
from pathlib import Path


def main() -> int:
    # Installed, this folder is the package `patternlab`; its `app` and `widgets` must win over any other project's.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from app.shell.language import choose_language

    choose_language(sys.argv[1:])
    from app.cli import main as run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
