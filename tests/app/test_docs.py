import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/command-line.md"])
def test_the_commands_in_the_docs_run(page, command):
    lines = re.findall(r"^patternlab (.*)", (ROOT / page).read_text("utf-8"), re.MULTILINE)
    assert lines
    for line in lines:
        assert command(*shlex.split(line))["steps"]


def test_the_python_in_the_docs_runs(capsys):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    exec(code.replace("patternlab.", ""))
    assert capsys.readouterr().out.startswith("[0 0 1] -3.316")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [
        link for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")) if not (page.parent / link).exists()
    ] == []
