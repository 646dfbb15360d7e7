"""An Actor document as Foundry exports it: source data only, under `system` or, before v10, `data`."""

from collections.abc import Iterable, Mapping
from typing import Any

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Monster
from pyrules.model.party import Character
from pyrules.systems.adapter import CHARACTER_TYPES, MONSTER_TYPES, Adapter, Values
from pyrules.systems.creatures import character_of, monster_of, name_of
from pyrules.systems.sheet import Sheet
from pyrules.systems.systems import SYSTEMS, UNKNOWN
from pyrules.text.names import slug


def is_actor(document: object) -> bool:
    """Items have a type and system data too, but no token, no items of their own and other types."""
    return (
        isinstance(document, Mapping)
        and isinstance(document.get("type"), str)
        and isinstance(_system(document), Mapping)
        and (
            any(key in document for key in ("items", "prototypeToken", "token"))
            or ("_id" in document and document["type"].lower() in (*CHARACTER_TYPES, *MONSTER_TYPES))
        )
    )


def read_actor(document: Mapping[str, Any]) -> Monster | Character:
    name = name_of(document.get("name"))
    if not name:
        raise Refusal(_("An actor has no name."))
    adapter = _detect(document)
    kind = str(document.get("type"))
    if not adapter.is_creature(kind) or kind == "familiar":
        raise Refusal(_("“{name}” is no monster: its type is “{type}”.", name=name, type=kind))
    listed = document.get("items")
    items = [item for item in listed if isinstance(item, Mapping)] if isinstance(listed, list) else []
    sheet = Sheet(
        adapter,
        _values(document, adapter.actor_paths),
        [_values(item, adapter.item_paths) for item in items],
    )
    if kind.lower() in CHARACTER_TYPES:
        return character_of(sheet, Character(slug(name), name))
    return monster_of(sheet, name)


def _detect(document: Mapping[str, Any]) -> Adapter:
    for path in ("_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system"):
        if (named := str(_at(document, path))) in SYSTEMS:
            return SYSTEMS[named]
    system = _system(document)
    fits = (known for known in SYSTEMS.values() for path in known.signatures if _at(system, path) is not None)
    return next(fits, UNKNOWN)


def _system(document: Mapping[str, Any]) -> object:
    return document.get("system") or document.get("data")


def _values(document: Mapping[str, Any], paths: Iterable[str]) -> Values:
    values = {f"system.{path}": _at(_system(document), path) for path in paths}
    return {"name": document.get("name"), "type": document.get("type"), **values}


def _at(data: object, path: str) -> object:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, Mapping) else None
    return data
