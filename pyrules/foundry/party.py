"""Which of the players' actors are characters."""

from collections.abc import Collection, Mapping

from attrs import evolve

from pyrules.engine.command import Context
from pyrules.model.world import KnownActor
from pyrules.prep.party.commands import ArchiveCharacter
from pyrules.systems.adapter import CHARACTER_TYPES, MONSTER_TYPES, Adapter
from pyrules.systems.live import LiveActor


def original_of(actor: LiveActor, actors: Mapping[str, LiveActor]) -> LiveActor:
    """Wild Shape and Polymorph make a second actor for the same creature. `actors` are by UUID."""
    return actors.get(f"Actor.{actor.original}", actor)


def is_character(actor: LiveActor, adapter: Adapter, types: Collection[str]) -> bool:
    """A player's chosen actor, or one of theirs on a character sheet. `types` are the system's."""
    if actor.assigned or not actor.owned:
        return actor.assigned
    sheets = adapter.character_types or [type for type in types if type.lower() in CHARACTER_TYPES]
    if sheets:
        return actor.type in sheets
    return adapter.is_creature(actor.type) and actor.type.lower() not in MONSTER_TYPES


def note_shape(context: Context, shape: str, character: str) -> None:
    """Remember whose shape an actor is. If it once joined the party by itself, it leaves."""
    campaign = context.campaign
    campaign.actors[shape] = evolve(campaign.actors.get(shape, KnownActor()), character=character)
    if campaign.living(shape):
        ArchiveCharacter(shape).run(context)
