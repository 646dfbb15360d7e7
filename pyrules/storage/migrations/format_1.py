"""Format 1. It stored English labels where there are now keys; the codec reads both, and writes keys."""

import json
from typing import Any

from pyrules.engine.codec import converter, decode, encode, key_of
from pyrules.engine.record import CARDS, Head, Record
from pyrules.engine.state import KINDS, Changes
from pyrules.model.bestiary import Piece

Json = dict[str, Any]
SEAL = "foreboding 1 "
CHECKPOINTS = {"prep": "shelf-prep", "play": "shelf-play"}


def split(body: str) -> tuple[Head, str, Changes]:
    """A blob's head, its second line, and its entries as they were stored."""
    head, second, *lines = body.split("\n")
    entries = (line.partition("\t") for line in lines)
    return decode(head, Head), second, {key: text or None for key, _tab, text in entries}


def record(body: str) -> Record:
    head, old_cards, old = split(body)
    return Record(head, changes(old), encode(converter.structure(cards(json.loads(old_cards)), CARDS), CARDS))


def changes(old: Changes) -> Changes:
    new = history_entries({key: text and json.loads(text) for key, text in old.items()})
    return {
        key: None if value is None else encode(converter.structure(value, KINDS[key.partition("/")[0]]))
        for key, value in new.items()
    }


def history_entries(old: dict[str, Any]) -> dict[str, Any]:
    """A record's or a checkpoint's entries. Format 1 kept no list of used ids, so these supply it."""
    new = dict(entry(key, value) for key, value in old.items())
    for key, value in old.items():
        kind, _slash, id = key.partition("/")
        if kind == "acquaintances" and value:
            new[f"used_ids/monsters/{id}"] = {}
        elif kind == "characters" and value is None:
            new[f"used_ids/{key}"] = {}
    return new


def entry(key: str, value: Any) -> tuple[str, Any]:
    kind = key.partition("/")[0]
    if kind == "hearsay":
        monster, _slash, piece = key.rpartition("/")
        key = f"{monster}/{key_of(Piece(piece))}"
    elif kind == "regions" and value and "rows" in value:
        value = value | {"rows": [_row(row) for row in value["rows"]]}
    elif kind == "knowledge" and value and "studied_at" in value:
        value = value | {"learned": any(note.get("certain", True) for note in value.get("notes", ()))}
    return key, value


def _row(row: Json) -> Json:
    """A row's one monster becomes a group of one."""
    row, member = _take(row, "monster", "number", "number_in_lair")
    return row | {"group": [member]} if member.get("monster") else row


def cards(old: list[Json]) -> list[Json]:
    migrations = {"EncounterCard": _encounter, "CheckCard": _check}
    return [migrations.get(card["kind"], dict)(card) for card in old]


def _check(card: Json) -> Json:
    """A card's one check becomes a list of one."""
    card, attempt = _take(card, "test", "who", "check")
    return card | {"attempts": [attempt]}


def _encounter(card: Json) -> Json:
    card = _renamed(card, text="sign")
    if not card.get("met"):
        return card
    met, appearing = _take(card["met"], "subject", "number", "number_roll")
    group = {"group": [_renamed(appearing, number_roll="roll")]} if appearing.get("subject") else {}
    return card | {"met": met | group}


def _take(data: Json, *names: str) -> tuple[Json, Json]:
    """The data without these fields, and these fields."""
    return {k: v for k, v in data.items() if k not in names}, {k: data[k] for k in names if k in data}


def _renamed(data: Json, **new_names: str) -> Json:
    return {new_names.get(name, name): value for name, value in data.items()}
