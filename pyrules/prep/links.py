"""Which Foundry actor a monster stands for."""

from attrs import evolve, frozen

from pyrules.campaign.command import Command, Play
from pyrules.errors import Refusal
from pyrules.model.bestiary import Link
from pyrules.prep import forms
from pyrules.prep.merge import claim
from pyrules.prep.party import ArchiveCharacter
from pyrules.words import _


@frozen
class LinkMonster(Command):
    """From now on the monster follows this actor. It keeps its name, and the players' notes."""

    monster: str
    kind: str
    uuid: str

    def run(self, play: Play) -> None:
        monster = claim(play.campaign.monsters.need(self.monster), "name")
        uuid = forms.short(self.uuid, _("The actor's UUID"))
        play.campaign.monsters[monster.id] = evolve(monster, actor=uuid, actor_gone=False)
        play.campaign.links[forms.short(self.kind, _("The actor's UUID"))] = Link(monster.id)
        play.summary = play.notice = _("Linked {name} to an actor", name=monster.name)


@frozen
class UnlinkActor(Command):
    """The actor was deleted. Its monster and rows go on working, and offer to be relinked.

    A character is archived.
    """

    uuid: str

    def run(self, play: Play) -> None:
        if character := play.campaign.living(self.uuid.removeprefix("Actor.")):
            ArchiveCharacter(character.id).run(play)
        monsters = play.campaign.monsters
        for id in monsters.mentioning(self.uuid):
            if self.uuid and monsters[id].actor == self.uuid:
                monsters[id] = evolve(monsters[id], actor_gone=True)
                play.summary = _("The actor of {name} was deleted", name=monsters[id].name)


@frozen
class OpenMonster(Command):
    """Go to the monster of an actor that came with the command."""

    kind: str
    uuid: str = ""

    def run(self, play: Play) -> None:
        monster = play.campaign.monsters.need(linked(play, self.kind))
        play.go = {"screen": "monster", "id": monster.id}
        play.summary = _("Read {name} from its actor", name=monster.name)


def linked(play: Play, kind: str) -> str:
    if kind not in play.campaign.links:
        raise Refusal(_("That actor is a player's character, not a monster."))
    return play.campaign.links[kind].monster
