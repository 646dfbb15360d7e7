"""One module for each format, and the choice among them. A file is judged by its contents."""

import re
from collections.abc import Sequence

from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.importers.contents import Contents
from pyrules.importers.files import File, decoded, holds_no_text, unzipped
from pyrules.importers.formats.data import add_data
from pyrules.importers.formats.delimited import add_delimited, separator_of
from pyrules.importers.formats.foundry import add_documents
from pyrules.importers.formats.html import html_blocks, is_html
from pyrules.importers.formats.json_text import is_json, parse_json
from pyrules.importers.formats.markdown import markdown_blocks
from pyrules.importers.formats.records import add_stat_blocks
from pyrules.importers.formats.sections import add_page
from pyrules.importers.formats.yaml_text import is_yaml, parse_yaml
from pyrules.importers.limits import check_files, check_size
from pyrules.importers.reading import LeftOut, Place
from pyrules.steps import Steps, portion

_UNREADABLE = {
    b"%PDF": N_("This is a PDF. Copy its table, and paste the text."),
    b"\xd0\xcf\x11\xe0": N_("This is an old or password-protected Office file. Save it as .xlsx or CSV."),
    b"{\\rtf": N_("This is a rich text file. Copy its table, and paste the text."),
}
_PROGRAM = re.compile(r"<\?xml(?![\s\S]{0,500}<html)|<\?php|#!/|(?:import|export|const) .*[;{\[]$", re.M)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")  # as copied from a terminal
_WHOLE_FENCE = re.compile(
    r"\s*```(?!statblock)\w*\n((?:(?!\n```).)*+)\n```\s*", re.S
)  # as copied from a chat


def open_files(given: Sequence[File], language: str) -> Steps[Contents]:
    """Of several files, one that can't be read is left out, with its cause."""
    files = []
    for file in given:
        check_size(len(file.data))
        for inner in unzipped(file):
            files.append(inner)
            check_files(len(files))
            yield 0
    contents = Contents()
    files = yield from portion(_without_databases(contents, files), 0, 0.1)
    for at, file in enumerate(files):
        steps = _open(contents, file, language)
        try:
            yield from portion(steps, 0.1 + 0.5 * at / len(files), 0.1 + 0.5 * (at + 1) / len(files))
        except Refusal as refusal:
            if len(files) == 1 and not contents.documents:
                raise
            contents.left_out.append(LeftOut(Place(file.name), str(refusal), minor=holds_no_text(file.name)))
    yield from portion(add_documents(contents), 0.6, 0.9)
    yield from portion(add_stat_blocks(contents), 0.9, 1)
    return contents


def _without_databases(contents: Contents, files: list[File]) -> Steps[list[File]]:
    """Reads the compendiums that are folders of LevelDB files, and returns the other files."""
    if not any(re.search(r"(?:^|/)\d{6}\.(?:ldb|log)$", file.name) for file in files):
        return files
    from pyrules.importers.formats.leveldb import add_databases

    return (yield from add_databases(contents, files))


def _open(contents: Contents, file: File, language: str) -> Steps[None]:
    place = Place(file.name)
    if not file.data and holds_no_text(file.name):
        raise Refusal(_("A picture, sound or program."))
    if isinstance(file.data, bytes) and file.data.startswith(b"PK\3\4"):
        from pyrules.importers.formats.xlsx import add_workbook

        yield from add_workbook(contents, place, file.data)
        return
    text = _text_of(file.data, language)
    yield 0
    text = _cleaned(text)
    yield 0
    if is_json(text) or is_yaml(text, file.name):
        value = yield from portion(parse_json(text) if is_json(text) else parse_yaml(text), 0, 0.5)
        yield from portion(add_data(contents, place, value), 0.5, 1)
    elif separator := separator_of(text):
        yield from add_delimited(contents, place, text, separator)
    else:
        blocks = yield from portion(html_blocks(text) if is_html(text) else markdown_blocks(text), 0, 0.4)
        yield from portion(add_page(contents, place, blocks), 0.4, 1)


def _text_of(data: bytes | str, language: str) -> str:
    for signature, advice in _UNREADABLE.items():
        if isinstance(data, bytes) and data.startswith(signature):
            raise Refusal(_(advice))
    text = data if isinstance(data, str) else decoded(data, language)
    if text is None or len(re.findall("[\0-\x08\x0e-\x19]", text[:4000])) > len(text[:4000]) // 100 + 1:
        raise Refusal(_("This is a binary file, or text in an unknown encoding. Save text as UTF-8."))
    return text


def _cleaned(text: str) -> str:
    """Refuses what is no kind of text that we read."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
    text = (_COLOUR_CODE.sub("", text) if "\x1b" in text else text).replace("\xa0", " ")
    if not text or text.isspace():
        raise Refusal(_("The file is empty."))
    if garbled := re.search("[À-ÿ]{6}", text[:4000]):
        raise Refusal(
            _("“{text}” is in another language's encoding. Save the file as UTF-8.", text=garbled[0])
        )
    if _PROGRAM.match(text[:1000].lstrip()):
        raise Refusal(_("This is XML or a program's source. Copy its table, and paste the text."))
    if re.search(r"^\s*\\(?:begin|(?:sub)*section)\{", text[:20_000], re.M):
        raise Refusal(_("This is LaTeX. Copy its table from the finished page, and paste the text."))
    fenced = _WHOLE_FENCE.fullmatch(text)
    return fenced[1] if fenced else text
