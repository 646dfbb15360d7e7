"""The party: who is in it, and what each can do."""

from attrs import evolve, frozen

from pyrules.encounters.watch import change_watch
from pyrules.engine.command import Command, Confirm, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.rulesets import rules_of
from pyrules.model.party import Character, Skill, skill_name
from pyrules.prep import forms
from pyrules.prep.limits import MOST_LEVEL, MOST_MODIFIER

MOST_SKILL = 100


def _require_own(context: Context, character: Character, *fields: str) -> None:
    """What follows a sheet would only be put back."""
    if character.id in context.with_actors and set(fields) & set(character.from_sheet):
        raise Refusal(_("That follows the sheet of {name}. Change it there.", name=character.name))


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
            old = characters.need(self.id)
            _require_own(
                context, old, *(field for field, value in changes.items() if value != getattr(old, field))
            )
            character = evolve(old, **changes)
            context.summary = _("Edited {name}", name=character.name)
        else:
            name = forms.name(self.name or "")
            character = evolve(Character(characters.free_id(name), name), **changes)
            context.summary = _("{name} joined the party", name=name)
        characters[character.id] = character


@frozen
class SetSkill(Command):
    """One skill or ability of a character. `rank` is 1 for proficiency and 2 for expertise."""

    character: str
    skill: str
    modifier: int | None = None
    rank: int | None = None
    score: int | None = None

    def run(self, context: Context) -> None:
        campaign, name = context.campaign, skill_name(forms.name(self.skill))
        character, rules = campaign.characters.need(self.character), rules_of(campaign)
        _require_own(context, character, f"skills.{name}")
        readers: forms.Readers = {
            "modifier": lambda number: forms.between(number, _("The modifier"), -MOST_SKILL, MOST_SKILL),
            "rank": lambda number: forms.between(number, _("The rank"), 0, 4),
            "score": lambda number: forms.between(number, _("The score"), 0, MOST_SKILL),
        }
        assumed = (one for one in rules.skills(character) if one.name == name and rules.uses_ranks)
        skill = evolve(character.skill(name) or next(assumed, Skill(name)), **forms.given(self, readers))
        others = (one for one in character.skills if one.name != name)
        int_modifier = (
            skill.modifier if name == "int" and self.modifier is not None else character.int_modifier
        )
        campaign.characters[character.id] = evolve(
            character, skills=(*others, skill), int_modifier=int_modifier
        )
        context.summary = _("Edited {name}", name=character.name)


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
