"""Starts Pattern Lab."""

import gc
import sys
from pathlib import Path


def main() -> int:
    # Installed, this folder is the package `patternlab`; its `app` and `widgets` must win over any other project's.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    from app.shell.language import choose_language

    choose_language(sys.argv[1:])
    from app.cli import main as run

    status = run(sys.argv[1:])
    gc.freeze()  # spares a last walk through everything that was imported
    return status


if __name__ == "__main__":
    sys.exit(main())
