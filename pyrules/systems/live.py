"""The actors of a running Foundry world, which the campaign follows."""

import re
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from pyrules.dice import Dice
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Link, Monster, slug
from pyrules.model.party import Character
from pyrules.prep.drafting import draft_monster
from pyrules.prep.merge import claim, merge_monster
from pyrules.prep.party.takeover import take_over_namesake
from pyrules.systems.creatures import character_of, monster_of, name_of
from pyrules.systems.sheet import Sheet
from pyrules.systems.systems import adapter_for
from pyrules.text.names import Names

_MOST_NAMESAKES = 50
_COPY = re.compile(r"(?: \((?:Copy|\d+)\))+$")


def paths(system: str, campaign: Campaign) -> dict[str, list[str]]:
    """What the host reads from each actor and from each of its items."""
    adapter = adapter_for(system, campaign.settings)
    return {
        "actor": [f"system.{path}" for path in dict.fromkeys(adapter.fields.paths)],
        "item": ["name", "type", *(f"system.{path}" for path in adapter.item_paths)],
    }


def refresh(context: Context, system: str, actor: Mapping[str, Any], secret: str = "") -> str:
    """Bring the actor's character or monster up to date, making it if need be, and return its id.

    With one secret a monster is always drafted alike, so a view that keeps nothing shows what will be kept.
    """
    campaign = context.campaign
    id, values, items = actor.get("id"), actor.get("values") or {}, actor.get("items") or []
    well_formed = isinstance(items, list) and all(isinstance(part, Mapping) for part in (values, *items))
    if not isinstance(id, str) or not well_formed:
        raise Refusal(_("That actor could not be read."))
    sheet = Sheet(adapter_for(system, campaign.settings), values, items)
    if id in campaign.characters or actor.get("character"):
        name = name_of(actor.get("name")) or _("Unnamed")
        take_over_namesake(context, id, name)
        known = campaign.characters.get(id) or Character(id, name)
        campaign.characters[id] = character_of(sheet, evolve(known, name=name))
        return id
    return _refresh_monster(campaign, actor, sheet, secret)


def _refresh_monster(campaign: Campaign, actor: Mapping[str, Any], sheet: Sheet, secret: str) -> str:
    uuid = str(actor.get("uuid") or actor["id"])
    kind = str(actor.get("kind") or uuid)
    name = _COPY.sub("", name_of(actor.get("kind_name")) or name_of(actor.get("name"))) or _("Unnamed")
    link = campaign.links.get(kind)
    old = (link and campaign.monsters.get(link.monster)) or _namesake(campaign, name)
    # A monster follows one actor. Its copies, which may be renamed or wounded, only share its lore.
    if old and old.actor not in ("", uuid) and not old.actor_gone:
        monster = old
    else:
        read = monster_of(sheet, name, actor.get("type") in sheet.adapter.character_types)
        new = evolve(read, id=campaign.monsters.free_id(name), actor=uuid)
        merged = merge_monster(evolve(old, actor_gone=False), new) if old else new
        monster = draft_monster(merged, Dice(f"{secret}/{kind}"))
    if monster != campaign.monsters.get(monster.id):
        campaign.monsters[monster.id] = monster
    campaign.links[kind] = Link(monster.id)
    return monster.id


def _namesake(campaign: Campaign, name: str) -> Monster | None:
    """The bestiary's monster of that name, however spelled. Ids narrow the field, so few are decoded."""
    ids = list(campaign.monsters)
    for word in slug(name).split("-"):
        ids = [id for id in ids if (word if word.isdigit() else word[:3]) in id]
    nearest = sorted(ids, key=lambda id: (id != slug(name), len(id), id))[:_MOST_NAMESAKES]
    id = Names((campaign.monsters[id].name, id) for id in nearest).same(name)
    if id is None:
        return None
    monster = campaign.monsters[id]
    if "name" in monster.guessed:  # only a table's row has spoken of it
        return monster
    written = monster.looks and "looks" not in monster.guessed
    return claim(monster, "name", *(("facts",) if written and monster.facts else ()))
