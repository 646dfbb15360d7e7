"""A small world for the stand-in: a GM, a second GM, players with a character each, and some monsters."""

CHARACTERS = {"Ana": "Brindle", "Ben": "Corvin", "Cat": "Dagny"}
KINDS = ("Actor", "User", "Scene", "Combat", "Folder", "JournalEntry", "RollTable", "ChatMessage")


def id_of(name):
    """A valid document id."""
    return "".join(filter(str.isalnum, name))[:16].ljust(16, "0")


def character(name, player, level=3):
    return {
        "_id": id_of(name),
        "name": name,
        "type": "character",
        "ownership": {"default": 0, id_of(player): 3},
        "system": {"abilities": {"int": {"value": 14}}},
        "derived": {"details": {"level": level}, "abilities": {"int": {"mod": 2}}},
    }


def monster(name, threat, kind="humanoid", **fields):
    return {
        "_id": id_of(name),
        "name": name,
        "type": "npc",
        "system": {
            "details": {"cr": threat, "type": {"value": kind}, "habitat": {"value": [{"type": "forest"}]}},
            "attributes": {"senses": {"darkvision": 60}, "movement": {"walk": 30, "climb": 30}},
        },
        "items": [{"_id": id_of("Bite"), "name": "Bite", "type": "weapon", "system": {}}],
        **fields,
    }


def token(name, actor, column, row=1, **fields):
    return {
        "_id": id_of(name),
        "name": name,
        "actorId": id_of(actor),
        "x": 100 * column,
        "y": 100 * row,
        **fields,
    }


def empty_world(players=(), system="dnd5e"):
    users = [("GM", 4), ("Second GM", 3), *((player, 1) for player in players)]
    documents = {kind: [] for kind in KINDS}
    documents["User"] = [{"_id": id_of(name), "name": name, "role": role} for name, role in users]
    return {"title": "The Long Dark", "system": system, "settings": {}, "packs": [], "documents": documents}


def small_world(characters=CHARACTERS):
    world = empty_world(characters)
    documents = world["documents"]
    for user in documents["User"][2:]:
        user["character"] = id_of(characters[user["name"]])
    documents["Actor"] = [
        *(character(name, player) for player, name in characters.items()),
        monster("Goblin", 0.25),
        monster("Goblin (Copy)", 0.25, _stats={"duplicateSource": f"Actor.{id_of('Goblin')}"}),
        monster("Wolf", 0.25, "beast"),
        monster("Wyvern", 6, "dragon"),
        monster("Lurker", 2, "aberration"),
    ]
    tokens = [
        token("Goblin", "Goblin", 6),
        token("Snaggle", "Goblin", 7),
        token("Goblin twin", "Goblin (Copy)", 8),
        token("Wolf", "Wolf", 6, 2),
        token("Wyvern", "Wyvern", 7, 2),
        token("Lurker", "Lurker", 8, 2, hidden=True),
        *(token(name, name, 2 + n, 7, actorLink=True) for n, name in enumerate(characters.values())),
    ]
    documents["Scene"] = [
        {"_id": id_of("Camp"), "name": "Camp", "active": True, "tokens": tokens},
        {"_id": id_of("Caves"), "name": "Caves", "tokens": [token("Cave wolf", "Wolf", 6)]},
    ]
    return world


def pack(kind, *documents):
    return {
        "id": f"test.{kind.lower()}",
        "label": f"Packed {kind}s",
        "type": kind,
        "documents": list(documents),
    }
