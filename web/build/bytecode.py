"""Compiles sources into the library zip. Runs in Pyodide, since bytecode is tied to one Python."""

import marshal
from collections.abc import Container, Mapping
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNUSED = {
    *("__hello__", "__phello__", "_pydatetime", "_pyio", "_pyrepl", "antigravity", "bdb", "cProfile", "cmd"),
    *(
        "compileall",
        "configparser",
        "ctypes",
        "doctest",
        "filecmp",
        "fileinput",
        "ftplib",
        "imaplib",
        "mailbox",
    ),
    *("modulefinder", "multiprocessing", "netrc", "optparse", "pdb", "pickletools", "plistlib", "poplib"),
    *("profile", "pstats", "pty", "pyclbr", "pydoc", "sched", "shelve", "smtplib", "socketserver", "sqlite3"),
    *("symtable", "tabnanny", "tarfile", "this", "timeit", "trace", "tty", "unittest", "wave"),
    *("wsgiref", "xmlrpc", "zipapp", "zoneinfo"),
}


def standard_library(path: str) -> dict[str, bytes]:
    with ZipFile(path) as source:
        return {
            name: source.read(name)
            for name in source.namelist()
            if not name.endswith("/") and name.split("/")[0].removesuffix(".py") not in UNUSED
        }


def add(path: str, files: Mapping[str, bytes]) -> None:
    with ZipFile(path, "a") as library:
        for name, content in files.items():
            if name.endswith(".py"):
                code = compile(bytes(content), name, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            library.writestr(ZipInfo(name), bytes(content))


def pack(path: str, packed: str, loaded: Container[str]) -> None:
    """Compress, leaving out the libraries' modules that are already in the snapshot."""
    with ZipFile(path) as source, ZipFile(packed, "w") as library:
        for name in source.namelist():
            module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            if module not in loaded or name.startswith("pyrules/"):
                library.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
