"""One module for each format, and the choice among them. A file is judged by its contents, not its name."""

import re

from attrs import evolve
from charset_normalizer import from_bytes

from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.importers.formats.blocks import take_stat_blocks
from pyrules.importers.formats.delimited import open_delimited, starts_with_headings
from pyrules.importers.formats.documents import open_json
from pyrules.importers.formats.html import open_page
from pyrules.importers.limits import check_size
from pyrules.importers.reading import Steps
from pyrules.importers.sheets import Contents

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNREADABLE = {
    b"%PDF": N_("This is a PDF. Copy its table, and paste the text."),
    b"\xd0\xcf\x11\xe0": N_("This is an old or password-protected Office file. Save it as .xlsx or CSV."),
    b"{\\rtf": N_("This is a rich text file. Copy its table, and paste the text."),
}
_JSON = re.compile(r'(?://.*\n\s*)*(?:\{\s*(?:["}/]|$)|\[\s*(?:["{\]/]|\[\s*["{\[]|\[\s*\d+\s*,|$))')
_FENCE = re.compile(r"^```\w*$", re.M)  # around text that was copied from a chat or a README
_PIPE_RULE = re.compile(r"^[ >]{0,8}(?=[-: \t]{0,200}\|)(?=[:| \t]{0,20}-)[-:| \t]{3,}$", re.M)


def open_file(data: bytes | str) -> Steps[Contents]:
    check_size(len(data))
    if isinstance(data, bytes) and data.startswith(b"PK"):
        from pyrules.importers.formats.xlsx import open_xlsx

        return (yield from open_xlsx(data))
    text = data if isinstance(data, str) else _decode(data)
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
    text = _FENCE.sub("", text) if "```" in text else text
    if not text or text.isspace():
        raise Refusal(_("The file is empty."))
    if len(re.findall("[\0-\x08\x0e-\x19]", text[:4000])) > len(text[:4000]) // 100:
        raise _binary()
    if _JSON.match(text[:2000].lstrip()):
        return (yield from open_json(text))
    if starts_with_headings(text):
        return open_delimited(text)
    blocks, text = take_stat_blocks(text)
    contents = yield from _open_text(text)
    return evolve(contents, sheets=[*blocks, *contents.sheets])


def _open_text(text: str) -> Steps[Contents]:
    if "|" in text and _PIPE_RULE.search(text):
        from pyrules.importers.formats.markdown import open_markdown

        return (yield from open_markdown(text))
    if re.search(r"<table[\s>]", text, re.I):
        return (yield from open_page(text))
    return open_delimited(text)


def _decode(data: bytes) -> str:
    for signature, advice in _UNREADABLE.items():
        if data.startswith(signature):
            raise Refusal(_(advice))
    # With no sample to judge, the first that fits wins. Judged, UTF-8 with emoji looks like a code page.
    text = from_bytes(data, steps=1, chunk_size=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if text is None:
        raise _binary()
    return str(text)


def _binary() -> Refusal:
    return Refusal(
        _("This is a binary file, not a table or a bestiary. Use CSV, xlsx, Markdown, HTML or JSON.")
    )
