"""`foreboding install DIR`"""

import shutil
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pyrules.cli._built import built
from pyrules.errors import Refusal


def add_to(subparsers: Any) -> None:
    parser = subparsers.add_parser("install", help="install or update the Foundry VTT module")
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="Foundry's user data folder, which holds Data"
    )
    parser.set_defaults(run=run)


def modules_in(folder: Path) -> Path:
    """People also give the Data folder itself, or the modules folder."""
    if not folder.is_dir():
        raise Refusal(f"There is no folder at {folder}. Give Foundry's user data folder, which holds Data.")
    if folder.parts[-2:] == ("Data", "modules"):
        return folder
    if folder.name == "Data" and (folder / "modules").is_dir():
        return folder / "modules"
    return folder / "Data" / "modules"


def run(options: Namespace) -> None:
    archive = built("module.zip")
    module = modules_in(options.folder.expanduser().absolute()) / "foreboding"
    if (module / ".git").exists():
        raise Refusal(f"{module} is a git checkout, and installing would delete it. Move it away first.")
    module.parent.mkdir(parents=True, exist_ok=True)
    # The old version goes only once the new one is whole.
    with TemporaryDirectory(dir=module.parent) as staging:
        shutil.unpack_archive(archive, Path(staging, "new"))
        if module.exists():
            module.rename(Path(staging, "old"))
        Path(staging, "new").rename(module)
    print(
        f"Installed in {module}\nRestart Foundry, then turn on Foreboding under Manage Modules in your world."
    )
