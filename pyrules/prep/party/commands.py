"""The party: who is in it, and what each can do."""

from attrs import evolve, frozen

from pyrules.encounters.check import change_watch
from pyrules.engine.command import Command, Confirm, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.party import Character
from pyrules.prep import forms
from pyrules.prep.limits import MOST_LEVEL, MOST_MODIFIER


@frozen
class SaveCharacter(Command):
    """With no id, a new character. A field that is not sent stays as it is."""

    id: str = ""
    name: str | None = None
    level: int | None = None
    int_modifier: int | None = None
    monster_lore: int | None = None
    can_track: bool | None = None

    def run(self, context: Context) -> None:
        characters = context.campaign.characters
        readers: forms.Readers = {
            "name": forms.name,
            "level": lambda number: forms.between(number, _("Level"), 0, MOST_LEVEL),
            "int_modifier": lambda number: forms.between(number, _("INT"), -MOST_MODIFIER, MOST_MODIFIER),
            "monster_lore": lambda number: forms.between(number, _("Monster Lore"), 0, 2),
            "can_track": bool,
        }
        changes = forms.given(self, readers)
        if self.id:
            character = evolve(characters.need(self.id), **changes)
            context.summary = _("Edited {name}", name=character.name)
        else:
            name = forms.name(self.name or "")
            character = evolve(Character(characters.free_id(name), name), **changes)
            context.summary = _("{name} joined the party", name=name)
        characters[character.id] = character


@frozen
class ArchiveCharacter(Command):
    """Dead or gone. The notes stay, and the GM may pass them on (L21)."""

    id: str
    archived: bool = True

    def run(self, context: Context) -> None:
        character = context.campaign.characters.need(self.id)
        context.campaign.characters[self.id] = evolve(character, archived=self.archived)
        if self.archived:
            _relieve(context, self.id)
            context.summary = _("Archived {name}", name=character.name)
        else:
            context.summary = _("{name} joined the party", name=character.name)


@frozen
class RemoveCharacter(Command):
    id: str
    sure: bool = False

    def run(self, context: Context) -> None:
        campaign = context.campaign
        character = campaign.characters.need(self.id)
        if self.id in context.with_actors:
            raise Refusal(
                _("{name} is a player's actor, and would join again. Use Archive.", name=character.name)
            )
        own = campaign.learned_by(self.id)
        if own and not self.sure:
            raise Confirm(
                _("{name} has notes, which only an archived character keeps.", name=character.name),
                (_("Archive"), ArchiveCharacter(self.id)),
                (_("Remove, with the notes"), evolve(self, sure=True)),
            )
        for entries, key in own:
            del entries[key]
        for question in [each for each in campaign.questions.values() if each.character == self.id]:
            del campaign.questions[question.id]
            context.redraw(question.id)
        _relieve(context, self.id)
        del campaign.characters[self.id]
        context.summary = _("Removed {name}", name=character.name)


def _relieve(context: Context, character: str) -> None:
    """A guard who has left the party can't be waited for."""
    if context.campaign.watch.guard == character:
        change_watch(context, guard="", called="")
