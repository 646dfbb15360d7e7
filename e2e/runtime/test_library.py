"""The trimmed library holds all that our code can import, and the snapshot only what a first roll needs."""

from e2e.runtime.pyscript import open_page, run_python

LAZY = ["charset_normalizer", "icepool", "openpyxl", "segno", "yaml"]
USE_EVERYTHING = """
import importlib, io, pkgutil
import charset_normalizer, icepool, openpyxl, pyrules, segno, yaml

for module in pkgutil.walk_packages(pyrules.__path__, "pyrules."):
    importlib.import_module(module.name)
book, file = openpyxl.Workbook(), io.BytesIO()
book.active.append(["Goblin", 2])
book.save(file)
result = [
    next(openpyxl.load_workbook(file, read_only=True).active.values),
    str(icepool.d6.mean()),
    str(charset_normalizer.from_bytes("Гоблины живут в тёмных пещерах под горой.".encode("cp1251")).best()),
    yaml.safe_load("goblin: {hd: 1}"),
    segno.make_qr("Goblin").svg_inline()[:4],
]
"""


def test_heavy_libraries_load_on_first_use_with_no_network(new_context, dist):
    page = open_page(new_context(offline=True).new_page(), dist)
    assert run_python(page, f"import sys; result = [name for name in {LAZY} if name in sys.modules]") == []
    assert run_python(page, USE_EVERYTHING) == [
        ["Goblin", 2],
        "7/2",
        "Гоблины живут в тёмных пещерах под горой.",
        {"goblin": {"hd": 1}},
        "<svg",
    ]
