"""Prints, as JSON, the installed files of each library that ships in the browser."""

import json
from importlib.metadata import distribution
from pathlib import Path


def describe(requirement: str) -> dict[str, object]:
    name, version = requirement.split("==")
    library = distribution(name)
    if library.version != version:
        raise SystemExit(f"The browser needs {requirement}, but {library.version} is installed.")
    files = {file.as_posix(): str(file.locate()) for file in library.files or ()}
    return {
        "name": name,
        "version": version,
        "sources": {name: path for name, path in files.items() if name.endswith(".py")},
        "licences": [path for name, path in files.items() if Path(name).name.startswith("LICEN")],
    }


if __name__ == "__main__":
    lines = Path("web/runtime/requirements.txt").read_text().splitlines()
    print(json.dumps([describe(line) for line in lines if "==" in line]))
