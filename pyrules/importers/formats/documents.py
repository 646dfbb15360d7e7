"""JSON and JSON Lines: bestiaries and tables of any shape, and Foundry's documents."""

import json
import re
from typing import Any

from attrs import Factory, define, evolve

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.fields import Field
from pyrules.importers.formats.records import Record, fields_of, flatten, sheet_of_records, text_of
from pyrules.importers.formats.rolltables import is_roll_table, sheet_of_roll_table, uuid_of
from pyrules.importers.limits import DEEPEST, check_rows, check_tables, too_deep
from pyrules.importers.old_cells import dice_in, tidy
from pyrules.importers.reading import Steps, portion
from pyrules.importers.sheets import Contents, Sheet, find_sheets
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character
from pyrules.systems import is_actor, read_actor
from pyrules.text.nesting import depth_of

_DECODER = json.JSONDecoder(strict=False)
_BETWEEN = re.compile(r"[\s,]*")
_LAX = re.compile(r'("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[\]}])|//.*')  # trailing commas, and comments
_LISTS = re.compile("monster|creature|encounter|table|^rows|results", re.I)
_TITLE = re.compile("(?:table.?)?(?:name|title)|caption", re.I)
_HEADINGS = re.compile("head(?:er|ing)s?|columns|col.?labels", re.I)
_OF_A_ROW = frozenset((Field.THREAT, Field.ROLL, Field.WEIGHT))


def open_json(text: str) -> Steps[Contents]:
    values = yield from portion(_parse(text), 0, 0.2)
    search = _Search()
    yield from portion(search.look(_latest(values) if len(values) != 1 else values[0], "", "", 0), 0.2, 1)
    return Contents(search.sheets, search.actors, search.warnings)


def _parse(text: str, mended: bool = False) -> Steps[list[Any]]:
    """Every value in the text, be it one, or one a line."""
    unclosed = depth_of(text, DEEPEST)
    if unclosed is None:
        raise too_deep()
    if unclosed > 0 and not re.search(r"[\]}]\s*$|(?<![:/])//", text[-200:]):
        line = text.rstrip().count("\n") + 1
        raise Refusal(_("The JSON stops short at line {line}. The file is cut off.", line=line))
    values = []
    at = 0
    try:
        while (at := _BETWEEN.match(text, at).end()) < len(text):  # type: ignore[union-attr]
            value, at = _DECODER.raw_decode(text, at)
            values.append(value)
            check_rows(len(values))
            yield at / len(text)
    except json.JSONDecodeError as error:
        if mended or text[error.pos : error.pos + 1] not in (",", "]", "}", "/"):
            raise Refusal(
                _(
                    "The JSON is broken or cut off at line {line}, column {column}: {cause}.",
                    line=error.lineno,
                    column=error.colno,
                    cause=error.msg,
                )
            ) from None
        return (yield from _parse(_LAX.sub(r"\1", text), mended=True))
    except ValueError:
        raise Refusal(_("The JSON holds a number that is too long.")) from None
    return values


def _latest(lines: list[Any]) -> list[Any]:
    """Foundry's .db files are logs: a later line replaces or deletes the document with its id."""
    latest: dict[object, Any] = {}
    for at, line in enumerate(lines):
        id = line.get("_id") if isinstance(line, dict) else None
        latest[id if isinstance(id, str) and id else at] = line
    return [line for line in latest.values() if not (isinstance(line, dict) and "$$deleted" in line)]


@define
class _Search:
    """A walk through JSON of unknown shape, for lists of monsters and of rows."""

    sheets: list[Sheet] = Factory(list)
    actors: list[Monster | Character] = Factory(list)
    warnings: list[str] = Factory(list)
    rows: int = 0

    def look(self, value: Any, title: str, dice: str, depth: int) -> Steps[None]:
        check_rows(len(value) if isinstance(value, dict) else 0)
        if isinstance(value, list):
            yield from self._list(value, title, dice, depth)
        elif isinstance(value, dict) and not self._document(value):
            if _is_keyed(value):
                yield from self._list([_named(*entry) for entry in value.items()], title, dice, depth)
            elif Field.THREAT in fields_of(flatten(value)) and not _holds_rows(value):
                yield from self._list([value], title, dice, depth)
            else:
                yield from self._holder(value, title, dice, depth)
        check_tables(len(self.sheets))

    def _holder(self, holder: dict[str, Any], title: str, dice: str, depth: int) -> Steps[None]:
        name = next((text_of(v) for key, v in holder.items() if v and _TITLE.fullmatch(key)), "")
        stated = (
            dice_in(text_of(v)) for key, v in holder.items() if re.match("di[ec]|formula|roll", key, re.I)
        )
        dice = next(filter(None, stated), dice)
        headings = next((v for key, v in holder.items() if _HEADINGS.fullmatch(key) and _all_text(v)), None)
        for key, child in holder.items():
            if child is headings:
                continue
            if headings and isinstance(child, list) and child and _all_text(child[0]):
                child = [headings, *child]
            generic = re.fullmatch(
                r"tables?|rows|entries|results|data|items|encounters?|monsters?|list", key, re.I
            )
            if isinstance(child, dict | list) and (generic or not name or not _all_text(child)):
                yield from self.look(child, name or (title if generic else tidy(key)), dice, depth + 1)

    def _list(self, items: list[Any], title: str, dice: str, depth: int) -> Steps[None]:
        self.rows += len(items)
        check_rows(self.rows // 2 if depth else self.rows)
        records: list[Record] = []
        grid: list[list[str]] = []
        for at, item in enumerate(items):
            yield at / len(items)
            if isinstance(item, dict) and not self._document(item):
                record = flatten(item)
                if (not fields_of(record) & _OF_A_ROW and _holds_rows(item)) or _is_table(item):
                    yield from portion(
                        self._holder(item, title, dice, depth), at / len(items), at / len(items)
                    )
                else:
                    records.append(record)
            elif isinstance(item, list) and not _all_text(item):
                yield from self.look(item, title, dice, depth + 1)
            elif isinstance(item, list | str):
                grid.append([text_of(cell) for cell in (item if isinstance(item, list) else [item])])
        if records:
            self.sheets.append(sheet_of_records(title, dice, records))
        if len(grid) > 1:
            self.sheets += find_sheets(f"{title} ({dice})" if dice else title, grid)

    def _document(self, value: dict[str, Any]) -> bool:
        """Take it, if it is one of Foundry's."""
        if is_roll_table(value):
            self.sheets.append(sheet_of_roll_table(value))
        elif is_actor(value):
            try:
                actor = read_actor(value)
            except Refusal as refusal:
                self.warnings.append(str(refusal))
            else:
                self.actors.append(
                    evolve(actor, actor=uuid_of(value)) if isinstance(actor, Monster) else actor
                )
        else:
            return False
        return True


def _all_text(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)


def _named(key: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        return {"roll": key, "result": value}
    if re.fullmatch(r"[-–\d ]+", key) and Field.THREAT not in fields_of(flatten(value)):
        return {"roll": key, **value}
    return value if Field.NAME in fields_of(flatten(value)) else {"name": key, **value}


def _is_keyed(value: dict[str, Any]) -> bool:
    """Monsters by name, or rows by roll."""
    if len(value) > 1 and all(re.fullmatch(r"\d[-–\d ]*", key) for key in value):
        return not any(isinstance(item, list) for item in value.values())
    sample = list(value.values())[:20]
    if not sample or not all(isinstance(item, dict) for item in sample):
        return False
    monsters = [i for i in sample if Field.THREAT in fields_of(flatten(i)) and not _holds_rows(i)]
    return len(monsters) * 2 > len(sample) and not any(map(_is_keyed_below, monsters))


def _is_keyed_below(item: dict[str, Any]) -> bool:
    return all(isinstance(child, dict) for child in item.values()) and Field.NAME not in fields_of(item)


def _is_table(item: dict[str, Any]) -> bool:
    """It has a level or dice of its own, like a row, but also rows."""
    return any(
        isinstance(item.get(key), list) for key in ("rows", "table", "tables", "encounters", "results")
    )


def _holds_rows(holder: dict[str, Any]) -> bool:
    """Whether a list of monsters or rows lies within. Attacks and spells are neither."""
    for key, child in holder.items():
        if isinstance(child, dict) and _holds_rows(child):
            return True
        first = child[0] if isinstance(child, list) and child else None
        if first and _LISTS.search(key):
            return True
        if isinstance(first, dict) and key in ("entries", "data") and fields_of(flatten(first)) & _OF_A_ROW:
            return True
    return False
