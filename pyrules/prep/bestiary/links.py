"""Which Foundry actor a monster stands for."""

from attrs import evolve, frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Link
from pyrules.prep import forms
from pyrules.prep.merge import claim
from pyrules.prep.party.commands import ArchiveCharacter


@frozen
class LinkMonster(Command):
    """From now on the monster follows this actor. It keeps its name, and the players' notes."""

    monster: str
    kind: str
    uuid: str

    def run(self, context: Context) -> None:
        monster = claim(context.campaign.monsters.need(self.monster), "name")
        uuid = forms.short(self.uuid, _("The actor's UUID"))
        context.campaign.monsters[monster.id] = evolve(monster, actor=uuid, actor_gone=False)
        context.campaign.links[forms.short(self.kind, _("The actor's UUID"))] = Link(monster.id)
        context.summary = context.notice = _("Linked {name} to an actor", name=monster.name)


@frozen
class UnlinkActor(Command):
    """The actor was deleted. Its monster and rows go on working, and offer to be relinked.

    A character is archived.
    """

    uuid: str

    def run(self, context: Context) -> None:
        context.background = True
        if character := context.campaign.living(self.uuid.removeprefix("Actor.")):
            ArchiveCharacter(character.id).run(context)
        monsters = context.campaign.monsters
        for id in monsters.mentioning(self.uuid):
            if self.uuid and monsters[id].actor == self.uuid:
                monsters[id] = evolve(monsters[id], actor_gone=True)
                context.summary = _("The actor of {name} was deleted", name=monsters[id].name)


@frozen
class OpenMonster(Command):
    """Go to the monster of an actor that came with the command."""

    kind: str
    uuid: str = ""

    def run(self, context: Context) -> None:
        monster = context.campaign.monsters.need(linked(context, self.kind))
        context.go = {"screen": "monster", "id": monster.id}
        context.summary = _("Read {name} from its actor", name=monster.name)


def linked(context: Context, kind: str) -> str:
    """The monster of the actor that was dropped, or else of one kind of actor."""
    if context.dropped:
        return context.dropped
    if kind not in context.campaign.links:
        raise Refusal(_("That actor is a player's character, not a monster."))
    return context.campaign.links[kind].monster
