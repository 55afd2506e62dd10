import json
import subprocess
import sys

import pytest

NOTEBOOKS = ["1-search", "2-minimax", "3-q-learning", "4-tracking", "5-capture"]


@pytest.fixture(scope="module")
def handed_out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for arguments in (["tasks"], ["solutions", "--solutions"]):
        subprocess.run(
            [sys.executable, "-m", "mazechase.course", *arguments], cwd=folder, check=True
        )
    return folder


def run(path):
    scope = {"__name__": "notebook"}
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), scope)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_passes_its_check_only_with_its_solutions(handed_out, name, capsys):
    with pytest.raises(NotImplementedError, match="Your code goes here"):
        run(handed_out / "tasks" / f"{name}.ipynb")
    run(handed_out / "solutions" / f"{name}.ipynb")
    assert "Passed" in capsys.readouterr().out


def test_handing_out_again_keeps_a_students_work(tmp_path):
    (tmp_path / "1-search.ipynb").write_text("mine")
    subprocess.run([sys.executable, "-m", "mazechase.course", tmp_path], check=True)
    assert (tmp_path / "1-search.ipynb").read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == len(NOTEBOOKS)
