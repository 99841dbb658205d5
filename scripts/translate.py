"""Brings each assets/translations/*.ts up to date with the code, and compiles it. Edit a .ts in pyside6-linguist."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(sys.executable).parent

if __name__ == "__main__":
    sources = sorted(str(path.relative_to(ROOT)) for top in ("app", "widgets") for path in (ROOT / top).rglob("*.py"))
    for catalogue in (ROOT / "assets/translations").glob("*.ts"):
        update = [TOOLS / "pyside6-lupdate", "-no-obsolete", "-locations", "none", *sources, "-ts", catalogue]
        subprocess.run(update, cwd=ROOT, check=True)
        subprocess.run([TOOLS / "pyside6-lrelease", "-nounfinished", catalogue], check=True)
