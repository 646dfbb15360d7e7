"""Any command, with arguments that are often right for the campaign and sometimes not."""

import types
import typing
from base64 import b64encode
from enum import Enum

import attrs

from pyrules.engine.command import Command
from pyrules.model.cards.encounter import EncounterCard

WORDS = ["", "1", "3", "-2", "2d6", "1/4", "x", "None", "Rare", "<b>[[1d20]]", "It sings.", "4-6", "a\tb\nc"]
TABLE = "d4,Monster\n1-2,2d4 goblins\n3,Wolf (1d6)\n4,A bell tolls in the dark.\n"
UPLOAD = {"name": "table.csv", "data": b64encode(TABLE.encode()).decode()}
PLAY = (
    ["roll-encounter"] * 4
    + ["recall-lore"] * 4
    + [
        "study",
        "ask-anyway",
        "ask-question",
        "answer-question",
        "share-notes",
        "follow-tracks",
        "turn-away",
        "read-traces",
    ]
    + ["decide-lair", "show-token", "witness", "jot", "call-guard", "reveal"]
)


def _ids(game, random):
    """What each argument's name may refer to."""
    campaign = game.campaign
    region = campaign.regions.get(campaign.watch.region)
    rows = region.rows if region else ()
    seen = sorted(campaign.acquaintances) * 8
    cards = [card for record in game.journal.records[-3:] for card in record.cards]
    ids = {
        "character": sorted(campaign.characters),
        "monster": seen + sorted(campaign.monsters),
        "region": [campaign.watch.region] * 6 + sorted(campaign.regions),
        "row": [row.id for row in rows],
        "about": sorted(campaign.handles),
        "token": list(campaign.watch.in_view),
        "card": [card.id for card in cards if isinstance(card, EncounterCard)][-1:]
        or [campaign.watch.called],
        "column": ["Lair", "Spoor", "Tracks", "Traces"],
        "text": WORDS + [note.text for known in campaign.knowledge.values() for note in known.notes],
    }
    anything = ids[random.choice(["character", "monster", "region", "row"])]
    return ids | {"heir": ids["character"], "id": sorted(campaign.questions) * 50 + anything, "ids": seen}


def _value(random, kind, choices):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return _value(random, parts[0], choices)
    if origin in (tuple, list):
        return [_value(random, parts[0], choices) for _item in range(random.randrange(3))]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return random.choice(list(kind)).value
    if attrs.has(kind):
        return UPLOAD
    if kind is bool:
        return random.random() < 0.5
    if kind in (int, float):
        return random.choice([0, 1, 1, 2, 6, -1, 10**12])
    return random.choice(choices if choices and random.random() < 0.95 else WORDS)


def random_move(game, random, names=None):
    """A command's name, its arguments and a sender."""
    name = random.choice(names or (PLAY if random.random() < 0.5 else sorted(Command.by_name)))
    ids = _ids(game, random)
    args = {
        field.name: _value(random, field.type, ids.get(field.name))
        for field in attrs.fields(Command.by_name[name])
        if field.default is attrs.NOTHING or random.random() < 0.7
    }
    if name == "roll-encounter":
        args = {"lair": "Run"} if random.random() < 0.8 else args
    characters = [args.get("character") or random.choice(ids["character"] or [""])]
    return name, args, {"gm": True} if random.random() < 0.85 else {"characters": characters}
