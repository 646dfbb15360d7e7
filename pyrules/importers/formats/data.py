"""A walk through JSON or YAML of unknown shape, for monsters, rows and Foundry's documents."""

import re
from typing import Any

from attrs import evolve

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.importers.contents import Contents, Record
from pyrules.importers.fields import Field, field_of
from pyrules.importers.files import title_of
from pyrules.importers.formats.grids import add_grid
from pyrules.importers.formats.records import record_of, sheet_of_records, text_of
from pyrules.importers.formats.stat_blocks import is_stat_block
from pyrules.importers.limits import check_rows
from pyrules.importers.monsters import threat_in
from pyrules.importers.reading import LeftOut, Place
from pyrules.steps import Steps, portion
from pyrules.text.amounts import dice_in, is_dice
from pyrules.text.ranges import read_range

_ROWS = re.compile(r"tables?|rows|results|\w*encounters|monsters|creatures", re.I)
_GENERIC = re.compile(
    r"tables?|rows|entries|results|data|items|encounters?|list|options|values|roll|default", re.I
)
_TITLE = re.compile("(?:table.?)?(?:name|title)|caption|label", re.I)
_HEADINGS = re.compile("head(?:er|ing)s?|columns|col.?labels", re.I)
_LEVEL = re.compile("le?v", re.I)  # which spells and dungeons have too
_COLUMN = re.compile(r"\d.*\n\d.*(?:\n\d.*)+")  # of a table that is kept column by column
_OF_A_ROW = frozenset((Field.ROLL, Field.WEIGHT, Field.NUMBER, Field.MONSTER, Field.THREAT))


def add_data(contents: Contents, place: Place, value: Any, dice: str = "") -> Steps[None]:
    if isinstance(value, list):
        yield from _add_list(contents, place, value, dice)
    elif not isinstance(value, dict):
        _leave(contents, place, {"": value})
    elif str(value.get("format")).startswith("foreboding") and "version" in value:
        raise Refusal(_("This is one of Foreboding's own files. Open it under Saves, or with Game.load."))
    elif _is_document(value):
        contents.documents.append((place, value))
    elif _is_keyed_by_roll(value):
        rows = [
            {"roll": key, **(one if isinstance(one, dict) else {"result": one})} for key, one in value.items()
        ]
        yield from _add_list(contents, place, rows, dice)
    elif len(value) > 1 and all("Number" in _as_row(*pair) for pair in value.items()):
        yield from _add_list(contents, place, [{key: one} for key, one in value.items()], dice)
    elif _is_monster(value):
        record = record_of(value)
        named = Field.NAME in _fields(record)
        contents.stat_blocks.append(
            (place, record if named else {"Name": place.title or title_of(place.file)} | record)
        )
    else:
        yield from _add_holder(contents, place, value, dice)


def _add_holder(contents: Contents, place: Place, holder: dict[str, Any], dice: str) -> Steps[None]:
    """An object that is no monster or row, but may hold some, under a name and dice of its own."""
    check_rows(len(holder))
    rest = dict(holder)
    texts = {key: text_of(one) for key, one in holder.items() if isinstance(one, str | int)}
    if name := next((key for key in texts if _TITLE.fullmatch(key) and texts[key]), ""):
        place = place.under(text_of(rest.pop(name)))
    levels = [texts[key] for key in texts if re.fullmatch("(?:min|max).?le?ve?l", key, re.I)]
    if levels:
        place = place.under(_("{name}, levels {span}", name=place.title, span="–".join(levels)))
    for key, text in texts.items():
        if re.match("di[ec]|formula|roll", key, re.I) and dice_in(
            stated := f"d{text}" if text.isdigit() else text
        ):
            dice = dice_in(stated)
            del rest[key]
    headings = next(
        (rest.pop(key) for key in holder if _HEADINGS.fullmatch(key) and _is_flat(rest[key])), None
    )
    children = {
        key: one for key, one in rest.items() if isinstance(one, dict | list) and not key.startswith("_")
    }
    if headings or name:  # its tags and styles are no rows
        children = {
            key: one
            for key, one in children.items()
            if _GENERIC.fullmatch(key) or _ROWS.fullmatch(key) or not _is_flat(one)
        }
    _leave(contents, place, {key: one for key, one in rest.items() if key not in children})
    for at, (key, child) in enumerate(children.items()):
        if headings and isinstance(child, list) and all(isinstance(row, list) for row in child):
            child = [headings, *child]
        its = place if _GENERIC.fullmatch(key) or is_dice(key) else place.under(key.replace("_", " "))
        steps = add_data(contents, its, child, dice_in(key) if is_dice(key) else dice)
        yield from portion(steps, at / len(children), (at + 1) / len(children))
        yield at / len(children)


def _add_list(contents: Contents, place: Place, items: list[Any], dice: str) -> Steps[None]:
    check_rows(len(items))
    records: list[Record] = []
    grid: list[list[str]] = []
    for at, item in enumerate(items):
        yield (done := at / len(items))
        if isinstance(item, dict) and len(item) == 1 and (row := _as_row(*next(iter(item.items())))):
            records.append(row)
        elif isinstance(item, dict) and not _is_document(item) and not _holds_rows(item):
            records.append(record_of(_with_original(item, items)))
        elif isinstance(item, dict) or (
            isinstance(item, list) and item and all(isinstance(i, dict | list) for i in item)
        ):
            yield from portion(add_data(contents, place, item, dice), done, done)
        else:
            grid.append([text_of(cell) for cell in (item if isinstance(item, list) else [item])])
    if any(records):
        sheet = yield from portion(sheet_of_records(place, dice, list(filter(None, records))), 1, 1)
        contents.add(sheet)
    if len(grid) > 1 and any(row[1:] for row in grid):
        yield from portion(add_grid(contents, place, grid), 1, 1)
    elif len(grid) > 1:
        rows = [{"Result": row[0]} for row in grid if row and row[0]]
        sheet = yield from portion(sheet_of_records(place, "", rows), 1, 1)
        headings = (f"Result ({dice})" if dice else "Result",)[: len(sheet.headings)]
        contents.add(evolve(sheet, headings=headings, in_prose=True))
    else:
        _leave(contents, place, {"": grid})


def _as_row(key: str, value: Any) -> Record:
    """One written as a single pair: "goblin: 2d4", or "1-2: goblins"."""
    if not isinstance(value, str) or field_of(key) is not Field.NOTHING:
        return {}
    if read_range(key):
        return {"Roll": key, "Result": text_of(value)}
    return {"Result": text_of(key), "Number": value} if is_dice(value) else {}


def _with_original(item: dict[str, Any], items: list[Any]) -> dict[str, Any]:
    """5etools writes a variant as a copy of another monster."""
    name = item["_copy"].get("name") if isinstance(item.get("_copy"), dict) else None
    originals = (
        one for one in items if isinstance(one, dict) and one is not item and one.get("name") == name
    )
    return next(originals, {}) | item if name else item


def _leave(contents: Contents, place: Place, values: dict[str, Any]) -> None:
    texts = tuple(
        f"{key}: {text}".removeprefix(": ") for key, one in values.items() if (text := text_of(one))
    )
    if texts:
        contents.left_out.append(LeftOut(place, _("Details that are no monster or row."), texts, minor=True))


def _fields(keys: Any) -> set[Field]:
    return set(map(field_of, keys))


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)


def _is_document(value: dict[str, Any]) -> bool:
    """One of Foundry's."""
    typed = "type" in value and isinstance(value.get("system") or value.get("data"), dict)
    marked = any(key in value for key in ("_id", "_stats", "flags", "items", "prototypeToken", "token"))
    rolled = isinstance(value.get("results"), list) and ("formula" in value or "displayRoll" in value)
    return (
        (typed and marked)
        or rolled
        or str(value.get("_key")).startswith("!")
        or ("_id" in value and "pages" in value)
    )


def _is_keyed_by_roll(value: dict[str, Any]) -> bool:
    rolls = len(value) > 1 and all(read_range(key) for key in value)
    return rolls and not any(
        isinstance(one, list) or (isinstance(one, dict) and _is_monster(one)) for one in value.values()
    )


def _is_monster(value: dict[str, Any]) -> bool:
    """It has stats of its own, as against holding monsters that do."""
    own = {
        key: one
        for key, one in value.items()
        if field_of(key) is not Field.NOTHING or not isinstance(one, dict | list)
    }
    fields = _fields(own)
    if not fields & {Field.NAME, Field.THREAT, Field.STATS} or _holds_rows(value):
        return False
    record = record_of(value if Field.NAME in fields else own)
    record = {key: text for key, text in record.items() if not _COLUMN.fullmatch(text)}
    rated = (text for key, text in record.items() if field_of(key) is Field.THREAT and not _LEVEL.search(key))
    return is_stat_block(record) or any(threat_in(text) is not None for text in rated)


def _holds_rows(holder: dict[str, Any]) -> bool:
    """Whether a list of monsters or rows lies within. A monster's own attacks and tables don't count."""
    if sum(field_of(key) in (Field.STATS, Field.THREAT) for key in holder) > 2:
        return False
    rolls = record_of({key: holder[key] for key in ("roll", "range") if key in holder})
    is_row = _fields(holder) & {Field.WEIGHT, Field.ROLL_END} or any(map(read_range, rolls.values()))
    for key, child in holder.items():
        if (
            isinstance(child, dict)
            and (_is_keyed_by_roll(child) or _holds_rows(child))
            and field_of(key) is not Field.STATS
        ):
            return True
        if not isinstance(child, list) or not child or field_of(key) is Field.STATS:
            continue
        objects = [item for item in child[:200] if isinstance(item, dict)]
        named = _ROWS.fullmatch(key) or (
            _GENERIC.fullmatch(key) and (not objects or _fields(objects[0]) & _OF_A_ROW)
        )
        if (named and not is_row) or any(map(_holds_rows, objects)):
            return True
    return False
