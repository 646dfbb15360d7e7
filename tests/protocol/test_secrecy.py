"""Two campaigns that differ only in what a player was not told look the same to that player."""

import json
from random import Random

import pytest
from attrs import evolve

from pyrules import Game
from pyrules.encounters.traces import trace_id
from pyrules.lore.rulesets import RULESETS
from pyrules.model.cards.encounter import EncounterCard
from tests.host import Host
from tests.moves import PLAY, random_move
from tests.table import FEN, rare

A_ROLL = {"dice": "1d6", "results": [1]}
# The fields that hold secrets, wherever they stand, and what the other campaign has there.
OTHERWISE = {
    "difficulty": 19,
    "margin": -19,
    "reaction": "Friendly",
    "reaction_roll": A_ROLL,
    "number_roll": A_ROLL,
    "misread_roll": A_ROLL,
    "missed": [],
    "unseen_check": {"outcome": "critical_failure", "modifier": 9, "difficulty": 9, "skill": "OTHER"},
    "gm_hint": "OTHER",
    "summary": "OTHER",
    "truth": "OTHER",
    "lies": ["OTHER"],
    "cleared": [],
}


def other_monster(monster):
    kept = {key: monster[key] for key in ("id", "looks", "icon") if key in monster}
    return kept | {"name": "OTHER", "threat": 17, "type": "OTHER", "frequency": "Local", "facts": ["OTHER"]}


def otherwise(data, ids, key=""):
    """Every id renamed, every truth reversed, and every other secret changed."""
    if isinstance(data, list):
        return [otherwise(item, ids, key) for item in data]
    if isinstance(data, str):
        return (
            ids.get(data, data)
            if key in ("id", "monster", "disguise", "region", "row", "misread_row")
            else data
        )
    if not isinstance(data, dict):
        return data
    data = dict(data)
    if "piece" in data:
        data["true"] = not data.get("true", True)
    if "facts" in data:
        data = other_monster(data)
    if "low" in data:
        data |= {kind: [{"text": "OTHER"}] for kind in ("lair", "spoor", "tracks", "traces")}
    if key == "subject" or data.get("kind") in ("EncounterCard", "CandidatesCard"):
        data["name"] = "OTHER"
    if key == "trail" or data.get("kind") == "EncounterCard":
        data["misread"] = not data.get("misread", False)
    return {
        "/".join(ids.get(part, part) for part in name.split("/")): (
            OTHERWISE[name] if name in OTHERWISE else otherwise(value, ids, name)
        )
        for name, value in data.items()
    }


def without_others_notes(save, character):
    """What other characters keep to themselves."""
    for key, known in save["state"]["knowledge"].items():
        if key.split("/")[0] not in (character, "party"):
            known |= {"notes": [{"piece": "Fact", "text": "OTHER"}], "jotting": "OTHER", "open_questions": 9}
    return save


def renamed_traces(game, ids):
    """A trace's id is made from its region's, so it changes with that."""
    cards = (
        card for record in game.journal.records for card in record.cards if isinstance(card, EncounterCard)
    )
    return {
        trace_id(card): trace_id(evolve(card, region=ids[card.region], row=ids.get(card.row, card.row)))
        for card in cards
    }


def seen_by(character, text):
    foundry, page = Host.restored(text, host="foundry"), Host.restored(text)
    viewer = {"characters": [character]}

    def mine(item):
        return item and (item["to"] is None or character in item["to"])

    screens = [
        page.call("view", viewer=viewer, place={"screen": screen, "character": character})["html"]
        for screen in ("players", "private", "guide")
    ]
    posts = [post | {"gm_html": ""} for post in foundry.call("posts")["posts"] if mine(post)]
    published = sorted(
        (key, item) for key, item in foundry.call("published")["publish"].items() if mine(item)
    )
    return screens, posts, published


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(["sorrow", "pf2e", *sorted(RULESETS)])))
def test_c5_c8_l19_w13_a_player_cannot_tell_the_two_campaigns_apart(seed, rules):
    random, host = Random(seed), Host.begun(seed=seed)
    host.send("choose-rules", rules=rules)
    for _move in range(120):
        host.request(*random_move(host.game, random, PLAY))
    campaign, text = host.game.campaign, host.export()
    secret_ids = [*campaign.monsters, *campaign.regions]
    ids = {id: f"other{random.randrange(10**9)}" for id in secret_ids}
    ids |= renamed_traces(host.game, ids)
    character = random.choice(sorted(campaign.characters))
    other = json.dumps(without_others_notes(otherwise(json.loads(text), ids), character))
    assert Game.load(other).problems == []
    assert Game.load(other).campaign != campaign
    ours, theirs = seen_by(character, text), seen_by(character, other)
    assert len(ours[1]) > 20 and ours[2]
    for one, another in zip(ours, theirs, strict=True):
        assert one == another


def test_w13_nothing_of_a_misreading_shows_until_the_roll_lands():
    def after_turning_away(secret):
        host = Host.restored(rare(evolve(FEN, misread_tracks=True)).save(), host="foundry")
        replies = [host.send("roll-encounter", typed=["1 1", "4", secret]), host.send("turn-away")]
        posts = [post | {"gm_html": ""} for reply in replies for post in reply["posts"]]
        screen = host.call("view", viewer={}, place={"screen": "players"})
        return posts, [reply.get("publish") for reply in replies], screen["html"]

    assert after_turning_away("1") == after_turning_away("6")
