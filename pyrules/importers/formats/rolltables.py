"""Foundry's RollTables, before and since v13."""

import re
from typing import Any

from attrs import evolve

from pyrules.importers.formats.records import text_of
from pyrules.importers.limits import check_rows
from pyrules.importers.sheets import Sheet, sheet_of


def is_roll_table(value: dict[str, Any]) -> bool:
    results = value.get("results")
    return (
        isinstance(results, list)
        and ("formula" in value or "displayRoll" in value)
        and all(isinstance(result, dict) and ("range" in result or "weight" in result) for result in results)
    )


def uuid_of(document: dict[str, Any]) -> str:
    """Only a dragged document carries one: an exported file's belongs to another world."""
    return text_of(document.get("uuid"))


def sheet_of_roll_table(table: dict[str, Any]) -> Sheet:
    results = table["results"]
    check_rows(len(results))
    if all(isinstance(result.get("range"), list) and len(result["range"]) == 2 for result in results):
        heading = text_of(table.get("formula")) or "Roll"
        texts: dict[str, list[str]] = {}  # results that share a range are drawn together
        for result in results:
            rolls = "–".join(text_of(end) or "?" for end in result["range"])
            texts.setdefault(rolls, []).append(_text(result))
        rows = [(rolls, " and ".join(filter(None, its))) for rolls, its in texts.items()]
    else:
        heading, rows = "Weight", [(text_of(result.get("weight")), _text(result)) for result in results]
    sheet = sheet_of(text_of(table.get("name")), (heading, "Result"), rows)
    return evolve(sheet, source=uuid_of(table))


def _text(result: dict[str, Any]) -> str:
    """The result in words, with a document as a link."""
    name, about = text_of(result.get("name") or result.get("text")), text_of(result.get("description"))
    collection = text_of(result.get("documentCollection") or result.get("collection"))
    id = text_of(result.get("documentId") or result.get("resultId"))
    uuid = text_of(result.get("documentUuid"))
    if not uuid and collection and id and result.get("type") not in (0, "text"):
        uuid = f"Compendium.{collection}.{id}" if "." in collection else f"{collection}.{id}"
    if uuid and "@" not in name and "[[" not in name:
        name = f"@UUID[{uuid}]{{{name}}}"
        if re.fullmatch(r"[\[/r \d+d\]-]+", about):
            return f"{about} {name}"
    return f"{name}: {about}" if name and about and about != name else name or about
