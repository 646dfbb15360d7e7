"""Compiles sources into the library zip. Runs in Pyodide, since bytecode is tied to one Python."""

import marshal
from collections.abc import Container, Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNUSED = """
__hello__ __phello__ _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd compileall configparser ctypes
doctest filecmp fileinput ftplib getopt getpass imaplib mailbox modulefinder multiprocessing netrc optparse
pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc rlcompleter sched shelve smtplib
socketserver sqlite3 sre_compile sre_constants sre_parse symtable tabnanny tarfile this timeit trace
tracemalloc tty unittest wave webbrowser wsgiref xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905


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


def without(path: str, loaded: Container[str], smaller: str) -> None:
    """Leave out the modules that are already in the snapshot. A package stays, so that it can be listed."""
    with ZipFile(path) as source, ZipFile(smaller, "w") as library:
        for name in source.namelist():
            if name.removesuffix(".pyc").replace("/", ".") not in loaded:
                library.writestr(ZipInfo(name), source.read(name))


def compress(path: str, level: int) -> None:
    """Replace a file by its Zstandard form."""
    from compression import zstd  # type: ignore[import-not-found]

    option = zstd.CompressionParameter
    options = {option.compression_level: level, option.window_log: 27, option.checksum_flag: 1}
    Path(path).write_bytes(zstd.compress(Path(path).read_bytes(), options=options))
