"""Writes the course's notebooks to a folder, with their solutions taken out."""

import argparse
import json
import re
import sys
from importlib.resources import files
from pathlib import Path

# These are nbgrader's markers, so that it can take the notebooks as they are.
SOLUTION = re.compile(r"( *)### BEGIN SOLUTION\n.*?### END SOLUTION", re.DOTALL)
GAP = r'\1raise NotImplementedError("Your code goes here")'


def without_solutions(text: str) -> str:
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        cell["source"] = SOLUTION.sub(GAP, "".join(cell["source"])).splitlines(keepends=True)
    return json.dumps(notebook, indent=1) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m mazechase.course", description=__doc__)
    parser.add_argument("folder", type=Path, help="a notebook that is already there is kept")
    parser.add_argument("--solutions", action="store_true", help="leave them in")
    args = parser.parse_args()
    notebooks = [it for it in files("mazechase.course").iterdir() if it.name.endswith(".ipynb")]
    try:
        args.folder.mkdir(parents=True, exist_ok=True)
        for notebook in sorted(notebooks, key=lambda it: it.name):
            path, text = args.folder / notebook.name, notebook.read_text(encoding="utf-8")
            if path.exists():
                print(f"Kept {path} as it is; choose another folder for a fresh copy")
                continue
            path.write_text(text if args.solutions else without_solutions(text), encoding="utf-8")
            print(f"Wrote {path}")
    except OSError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
