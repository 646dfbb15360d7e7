"""Runs in Pyodide before its memory is saved, so none of this is paid for at start-up."""

import importlib.util
import linecache
import pkgutil
import sys
import zipimport
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

from pyrules.protocol import warm_up
from pyrules.views.render import templates

# What PyScript's own package imports. That package holds JavaScript objects, which can't be saved.
FOR_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "json")


class Preloaded:
    """Holds the code of modules that run only in the page, so that it starts without the library."""

    def __init__(self, library: str, *packages: str) -> None:
        self.modules: dict[str, tuple[CodeType | None, list[str] | None]] = {}
        for package in packages:
            self.add(library, package)

    def add(self, folder: str, name: str) -> None:
        importer = zipimport.zipimporter(folder)
        path = [f"{folder}/{name.rpartition('.')[2]}"] if importer.is_package(name) else None
        self.modules[name] = importer.get_code(name), path
        for inside in path or ():
            for module in pkgutil.iter_modules([inside], f"{name}."):
                self.add(inside, module.name)

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        spec = ModuleSpec(name, self)  # type: ignore[arg-type]
        spec.submodule_search_locations = self.modules[name][1]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.modules[module.__name__][0] or "", vars(module))


def import_everything(library: str) -> str:
    """Returns the name of each module that is now in memory."""
    warm_up()
    for name in templates.list_templates():
        templates.get_template(name)
    for name in FOR_PYSCRIPT:
        importlib.import_module(name)
    preloaded = Preloaded(library, "page", "pyscript")
    sys.meta_path.insert(0, preloaded)
    return " ".join([*sys.modules, *preloaded.modules])


def settle(library: str) -> None:
    """Read the index of the library as it will ship."""
    zipimport.zipimporter(library).invalidate_caches()
    importlib.util.find_spec("openpyxl")
    linecache.clearcache()
