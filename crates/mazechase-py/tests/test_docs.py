import re
import subprocess
import sys
from pathlib import Path

import pytest

CRATE = Path(__file__).parents[1]
PAGES = [CRATE.parents[1] / "docs" / name for name in ("python.md", "training.md", "course.md")]
PAGE = "".join(page.read_text(encoding="utf-8") for page in PAGES)


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
def test_each_example_in_the_manual_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {"__name__": "example"})


def test_the_tournament_example_prints_its_table():
    script = CRATE / "examples/tournament_ray.py"
    printed = subprocess.check_output([sys.executable, script, "--one-process", "--games", "2"])
    assert len(printed.splitlines()) == 2 + 3 * 3 * 2
