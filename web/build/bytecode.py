"""Compiles sources into the library zip. Runs in Pyodide, since bytecode is tied to one Python."""

import _imp
import ast
import marshal
import sys
from collections.abc import Container, Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

UNUSED = """
__hello__ __phello__ _pydatetime _pyio _pyrepl antigravity argparse asyncio/__main__ asyncio/base_subprocess
asyncio/proactor_events asyncio/selector_events asyncio/tools asyncio/windows_events asyncio/windows_utils
bdb cProfile cmd code compileall concurrent/futures/process concurrent/interpreters configparser ctypes
doctest email filecmp fileinput ftplib getopt getpass http/client http/cookiejar http/cookies http/server
imaplib importlib/metadata logging/config logging/handlers mailbox modulefinder multiprocessing netrc
optparse pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc rlcompleter runpy sched
selectors shelve smtplib socketserver sqlite3 sre_compile sre_constants sre_parse symtable tabnanny tarfile
this timeit trace tracemalloc tty unittest urllib/request urllib/robotparser wave webbrowser wsgiref xml/dom
xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905
# A browser has no sockets or processes. Pyodide imports asyncio, which needs only these names of theirs.
STUBS = {
    "asyncio/sslproto.py": b"",
    "asyncio/streams.py": b"__all__ = ()",
    "asyncio/subprocess.py": b"__all__ = ()",
    "asyncio/trsock.py": b"",
    "asyncio/unix_events.py": b"__all__ = ()\n"
    b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    "socket.py": b"from _socket import *",
    "ssl.py": b"raise ImportError('No ssl in a browser')",
    "subprocess.py": b"PIPE, STDOUT, DEVNULL = -1, -2, -3",
}
# The QR library escapes text with this module, which needs the network stack only to open a URL.
ESCAPING, NETWORK_IMPORT = "xml/sax/saxutils.py", b", urllib.request"


def standard_library(path: str) -> dict[str, bytes]:
    unused = tuple(f"{name}{end}" for name in UNUSED for end in (".py", "/"))
    with ZipFile(path) as source:
        names = (name for name in source.namelist() if not name.endswith("/") and not name.startswith(unused))
        files = {name: source.read(name) for name in names}
    if unmatched := STUBS.keys() - files.keys() or (NETWORK_IMPORT not in files[ESCAPING] and ESCAPING):
        raise LookupError(f"A build-time patch no longer matches: {unmatched}")
    return files | STUBS | {ESCAPING: files[ESCAPING].replace(NETWORK_IMPORT, b"")}


def without_signature_types(source: bytes) -> ast.Module:
    """Each annotated function would carry a second one, to give its types. Only a `@register` reads them."""
    tree = ast.parse(source)
    blocks: list[ast.AST] = [tree]
    for node in blocks:
        blocks += (inner for field in ("body", "orelse") for inner in getattr(node, field, ()))
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        if not any("register" in ast.dump(mark) for mark in node.decorator_list):
            node.returns, takes = None, node.args
            for argument in (*takes.posonlyargs, *takes.args, *takes.kwonlyargs, takes.vararg, takes.kwarg):
                if argument:
                    argument.annotation = None
    return tree


def add(path: str, files: Mapping[str, bytes]) -> None:
    with ZipFile(path, "a") as library:
        for name, content in files.items():
            if name.endswith(".py"):
                source = bytes(content)
                # Pyodide's own modules bind JavaScript by their signatures.
                tree = source if "pyodide/" in name else without_signature_types(source)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            library.writestr(ZipInfo(name), bytes(content))


def without(path: str, loaded: Container[str], smaller: str) -> None:
    """Leave out the modules that are already in the snapshot. A package stays, empty, to be listed."""
    with ZipFile(path) as source, ZipFile(smaller, "w") as library:
        for name in source.namelist():
            module = name.removesuffix(".pyc").replace("/", ".")
            if module.endswith(".__init__") and module.removesuffix(".__init__") in loaded:
                library.writestr(ZipInfo(name), b"")
            elif module not in loaded:
                library.writestr(ZipInfo(name), source.read(name))


def frozen_modules() -> list[bytes]:
    """The code of those that are imported already."""
    found = (_imp.find_frozen(name, withdata=True) for name in list(sys.modules))
    return [bytes(module[0]) for module in found if module and module[0]]


def compress(path: str, level: int) -> None:
    """Replace a file by its Zstandard form."""
    from compression import zstd  # type: ignore[import-not-found]

    option = zstd.CompressionParameter
    options = {option.compression_level: level, option.window_log: 27, option.checksum_flag: 1}
    Path(path).write_bytes(zstd.compress(Path(path).read_bytes(), options=options))
