"""The actors of a running Foundry world, which the campaign follows."""

import re
from typing import Any

from attrs import Factory, evolve, frozen

from pyrules.dice import Dice
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.model.bestiary import Link, Monster
from pyrules.model.party import Character
from pyrules.prep.bestiary.listing import listing
from pyrules.prep.drafting import draft_monster, save_monster
from pyrules.prep.merge import claim, merge_monster
from pyrules.prep.party.takeover import take_over_namesake
from pyrules.systems.creatures import character_of, monster_of, name_of
from pyrules.systems.sheet import Sheet
from pyrules.systems.systems import adapter_for

_COPY = re.compile(r"(?: \((?:Copy|\d+)\))+$")
_ASIDES = re.compile(r"(?: ?\([^()]*\)| \d+)+$")


@frozen
class ActorSource:
    """An actor that another was imported or duplicated from."""

    uuid: str
    name: str = ""  # blank if it is gone


@frozen(kw_only=True)
class LiveActor:
    id: str
    uuid: str
    name: str = ""
    type: str = ""
    owned: bool = False  # by a player
    assigned: bool = False  # to a player, as their character
    linked: bool = False  # its tokens are, unless the GM changes them
    kind: str = ""  # the GM's flag: actors with the same one are one monster
    sources: tuple[ActorSource, ...] = ()
    original: str = ""  # the id of the actor that was transformed into this one
    values: dict[str, Any] = Factory(dict)  # by the paths that `paths` gives
    items: tuple[dict[str, Any], ...] = ()


def paths(system: str, campaign: Campaign) -> dict[str, list[str]]:
    """What the host reads from each actor and from each of its items."""
    adapter = adapter_for(system, campaign.settings)
    return {
        "actor": [f"system.{path}" for path in dict.fromkeys(adapter.actor_paths)],
        "item": ["name", "type", *(f"system.{path}" for path in adapter.item_paths)],
    }


def plain_name(name: str) -> str:
    """The name without a number or an aside at its end: "Goblin (Copy) 2" is "Goblin"."""
    return _ASIDES.sub("", name_of(name))


def refresh(
    context: Context, system: str, actor: LiveActor, secret: str = "", character: bool = False
) -> str:
    """Bring the actor's character or monster up to date, making it if need be, and return its id.

    With one secret a monster is always drafted alike, so a view that keeps nothing shows what will be kept.
    """
    campaign, id = context.campaign, actor.id
    sheet = Sheet(adapter_for(system, campaign.settings), actor.values, actor.items)
    if character or id in campaign.characters:
        name = name_of(actor.name) or _("Unnamed")
        take_over_namesake(context, id, name)
        known = campaign.characters.get(id) or Character(id, name)
        campaign.characters[id] = character_of(sheet, evolve(known, name=name))
        return id
    return _refresh_monster(campaign, actor, sheet, secret)


def _kind_of(campaign: Campaign, actor: LiveActor) -> ActorSource:
    """What an actor is a copy of. A renamed copy is a new kind, unless it is linked, as an individual is."""
    if actor.kind or actor.uuid in campaign.links:
        return ActorSource(actor.kind or actor.uuid, actor.name)
    for source in actor.sources:
        if source.name and (actor.linked or plain_name(source.name) == plain_name(actor.name)):
            return source
        # A source that is gone says nothing of two actors, but still leads to the monster that follows one.
        link = None if source.name else campaign.links.get(source.uuid)
        if link and link.monster in campaign.monsters and campaign.monsters[link.monster].actor == actor.uuid:
            return ActorSource(source.uuid, actor.name)
    return ActorSource(actor.uuid, actor.name)


def _refresh_monster(campaign: Campaign, actor: LiveActor, sheet: Sheet, secret: str) -> str:
    uuid, source = actor.uuid, _kind_of(campaign, actor)
    kind, name = source.uuid, _COPY.sub("", name_of(source.name)) or _("Unnamed")
    link = campaign.links.get(kind)
    old = (link and campaign.monsters.get(link.monster)) or _namesake(campaign, name)
    # A monster follows one actor. Its copies, which may be renamed or wounded, only share its lore.
    if old and old.actor not in ("", uuid) and not old.actor_gone:
        monster = campaign.monsters[old.id]
    else:
        read = monster_of(sheet, name, actor.type in sheet.adapter.character_types)
        new = evolve(read, id=campaign.monsters.free_id(name), actor=uuid)
        merged = merge_monster(evolve(old, actor_gone=False), new) if old else new
        monster = draft_monster(merged, Dice(f"{secret}/{kind}"))
    if monster != campaign.monsters.get(monster.id):
        save_monster(campaign, monster)
    campaign.links[kind] = Link(monster.id)
    return monster.id


def _namesake(campaign: Campaign, name: str) -> Monster | None:
    """The bestiary's monster of that name, however spelled."""
    id = listing(campaign).names_like(name).same(name)
    if id is None:
        return None
    monster = campaign.monsters[id]
    if "name" in monster.guessed:  # only a table's row has spoken of it
        return monster
    written = monster.looks and "looks" not in monster.guessed
    return claim(monster, "name", *(("facts",) if written and monster.facts else ()))
