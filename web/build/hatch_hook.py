"""Builds the page and the module, and puts them in the installable wheel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebFiles(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        lists = Path(self.root).glob("web/*/requirements.txt")
        return [line for path in lists for line in path.read_text().splitlines() if "==" in line]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if not Path(self.root, "node_modules").exists():
            self.run("npm", "ci", "--omit=dev", "--no-audit", "--no-fund")
        self.run("node", "web/build/main.js", "page", "module")
        for name in ("foreboding.html", "module.zip"):
            build_data["force_include"][f"dist/{name}"] = f"pyrules/cli/_web/{name}"

    def run(self, program: str, *arguments: str) -> None:
        if not (path := shutil.which(program)):
            raise SystemExit(
                f"Building from source needs {program} (Node 20 or later). The released wheel does not."
            )
        subprocess.run(
            [path, *arguments], cwd=self.root, env={**os.environ, "PYTHON": sys.executable}, check=True
        )
