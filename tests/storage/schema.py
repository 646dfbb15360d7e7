"""Writes the save file's JSON Schema from the model: python -m tests.storage.schema"""

import json
from enum import StrEnum
from pathlib import Path
from typing import get_args

import msgspec

from pyrules.engine.codec import key_of
from pyrules.engine.record import Head
from pyrules.engine.state import Campaign
from pyrules.model.cards import Card
from pyrules.storage.blobs import VERSION
from pyrules.storage.export import FORMAT

SCHEMA_FILE = Path(__file__).parents[2] / "docs" / "save-file.schema.json"


def closed(**properties):
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def schema():
    kinds = {kind: entries.of for kind, entries in Campaign().kinds.items()}
    cards = get_args(Card)
    _refs, definitions = msgspec.json.schema_components([*kinds.values(), *cards, Head])
    for definition in definitions.values():
        definition.pop("description", None)
        if "properties" in definition:
            definition["additionalProperties"] = False
    for kind in (kind for kind in StrEnum.__subclasses__() if kind.__name__ in definitions):
        if kind.__module__.startswith("pyrules") and definitions[kind.__name__].get("enum") == sorted(kind):
            definitions[kind.__name__]["enum"] = [key_of(member) for member in kind]
    for field in (field for one in definitions.values() for field in one.get("properties", {}).values()):
        field.pop("default", None)
    for card in cards:
        definitions[card.__name__]["properties"]["kind"] = {"const": card.__name__}
        definitions[card.__name__]["required"].append("kind")

    def ref(kind):
        return {"$ref": f"#/$defs/{kind.__name__}"}

    changes = {f"^{kind}/": {"anyOf": [ref(of), {"type": "null"}]} for kind, of in kinds.items()}
    record = closed(
        head=ref(Head),
        cards={"type": "array", "items": {"oneOf": [ref(card) for card in cards]}},
        changes={"type": "object", "patternProperties": changes, "additionalProperties": False},
    )
    document = closed(
        format={"const": FORMAT},
        version={"const": VERSION},
        state=closed(
            **{kind: {"type": "object", "additionalProperties": ref(of)} for kind, of in kinds.items()}
        ),
        history={"type": "array", "items": record},
        set_aside={"type": "array", "items": closed(name={"type": "string"}, text={"type": "string"})},
    )
    document["properties"]["checksum"] = {"type": "string"}
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Foreboding save file"}
    return json.loads(json.dumps(head | document | {"$defs": definitions}))


if __name__ == "__main__":
    SCHEMA_FILE.write_text(json.dumps(schema(), indent=1) + "\n")
