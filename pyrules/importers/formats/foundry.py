"""Foundry's documents: actors, RollTables before and since v13, and journals."""

import re
from collections import defaultdict
from typing import Any

from attrs import evolve

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.contents import Contents, sheet_of
from pyrules.importers.formats.html import html_blocks
from pyrules.importers.formats.records import text_of
from pyrules.importers.formats.sections import add_page
from pyrules.importers.limits import check_rows
from pyrules.importers.reading import LeftOut, Place
from pyrules.model.bestiary import Monster
from pyrules.steps import Steps, portion
from pyrules.systems import is_actor, read_actor

Document = dict[str, Any]

_EMBEDDED = re.compile(r"!\w+\.(results|items|pages)!(\w+)\.\w+")
_UNLABELLED = re.compile(r"@(?:UUID|Compendium|Actor|RollTable)\[[^\[\]]*?(\w{16})\](?!\{)")


def add_documents(contents: Contents) -> Steps[None]:
    """They are read together: a compendium keeps a table's results apart, and links carry only ids."""
    embedded: defaultdict[tuple[str, str], list[Document]] = defaultdict(list)
    ids = {text_of(document.get("_id")): document for _place, document in contents.documents}
    documents = []
    for place, document in contents.documents:
        part = _EMBEDDED.fullmatch(str(document.get("_key")))
        if part and part[2] in ids:
            embedded[part[2], part[1]].append(document)
        else:
            documents.append((place, document))
    for (id, kind), parts in embedded.items():
        ids[id][kind] = parts
    for at, (place, document) in enumerate(documents):
        yield (done := at / len(documents))
        place = evolve(place, title=text_of(document.get("name")))
        try:
            yield from portion(_add_document(contents, place, document, ids), done, done)
        except Refusal as refusal:
            contents.left_out.append(LeftOut(place, str(refusal), (place.title,)))


def _add_document(
    contents: Contents, place: Place, document: Document, ids: dict[str, Document]
) -> Steps[None]:
    uuid = text_of(document.get("uuid"))  # only a dragged document has one: a file's is of another world
    if isinstance(document.get("results"), list):
        _add_roll_table(contents, evolve(place, anchor=uuid or text_of(document.get("_id"))), document, ids)
    elif isinstance(document.get("pages"), list):
        for page in _objects(document["pages"]):
            html = page["text"].get("content") if isinstance(page.get("text"), dict) else ""
            its = place.under(text_of(page.get("name")))
            yield from add_page(contents, its, (yield from html_blocks(str(html or ""))))
    elif is_actor(document):
        actor = read_actor(document)
        contents.actors.append(evolve(actor, actor=uuid) if isinstance(actor, Monster) else actor)
    else:
        why = _("A Foundry document that is no actor, table or journal.")
        contents.left_out.append(LeftOut(place, why, (place.title,), minor=True))


def _objects(items: list[Any]) -> list[Document]:
    return [item for item in items if isinstance(item, dict)]


def _add_roll_table(contents: Contents, place: Place, table: Document, ids: dict[str, Document]) -> None:
    results = _objects(table["results"])
    check_rows(len(results))
    if len(results) < len(table["results"]):
        raise Refusal(_("This table's results are kept in other files. Import the whole folder."))
    if all(isinstance(result.get("range"), list) and len(result["range"]) == 2 for result in results):
        heading = text_of(table.get("formula")) or "Roll"
        texts: defaultdict[str, list[str]] = defaultdict(list)
        for result in results:  # those that share a range are drawn together
            texts["–".join(text_of(end) or "?" for end in result["range"])].append(_words(result, ids))
        rows = [(rolls, " and ".join(filter(None, its)) or "-") for rolls, its in texts.items()]
    else:
        heading, rows = "Weight", [(text_of(result.get("weight")), _words(result, ids)) for result in results]
    contents.leave_text(place, [text_of(table.get("description"))])
    contents.add(sheet_of(place, (heading, "Result"), rows))


def _words(result: Document, ids: dict[str, Document]) -> str:
    """The result as it would be typed, with a document as a link."""
    name, about = text_of(result.get("name") or result.get("text")), text_of(result.get("description"))
    collection = text_of(result.get("documentCollection") or result.get("collection"))
    id = text_of(result.get("documentId") or result.get("resultId"))
    uuid = text_of(result.get("documentUuid"))
    if not uuid and collection and id and result.get("type") not in (0, "text"):
        uuid = f"Compendium.{collection}.{id}" if "." in collection else f"{collection}.{id}"
    linked = ids.get(uuid.rpartition(".")[2], {}) if uuid else {}
    if "results" in linked and "RollTable" not in uuid:
        uuid = f"RollTable.{linked['_id']}"
    if uuid and "@" not in name and "[[" not in name:
        name = (
            f"{_amount(result.get('flags'))} @UUID[{uuid}]{{{name or text_of(linked.get('name'))}}}".lstrip()
        )
        if re.fullmatch(r"[\[/r \d+d\]-]+", about):
            name, about = f"{about} {name}", ""
    words = f"{name}: {about}" if name and about and about != name else name or about
    return _UNLABELLED.sub(
        lambda link: f"{link[0]}{{{ids[link[1]].get('name')}}}" if link[1] in ids else link[0], words
    )


def _amount(flags: object) -> str:
    """The number that a module, such as Better Roll Tables, keeps in a result's flags."""
    for key, value in flags.items() if isinstance(flags, dict) else ():
        stated = re.search("formula|amount|quantity", key, re.I) and isinstance(value, str | int)
        if amount := text_of(value) if stated else _amount(value):
            return amount
    return ""
