"""What a character does about a monster in their field guide."""

from typing import ClassVar

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.basics import FreeLore
from pyrules.lore.checks import may_study
from pyrules.lore.hearsay import TRUE_AFTER, hear
from pyrules.lore.knowledge import behind, gm_label, knowledge, monster_behind, unshared, update
from pyrules.lore.report import Report, tell
from pyrules.lore.rulesets import rules_of
from pyrules.lore.study import replaces_level_check, require_lore, spend_turn, study
from pyrules.model.bestiary import BASICS, Piece
from pyrules.model.cards.lore import Source
from pyrules.model.party import PARTY

LONGEST_JOTTING = 4000


@frozen
class _AboutMonster(Command):
    for_players: ClassVar[bool] = True
    character: str
    about: str  # the monster's handle


@frozen
class Study(_AboutMonster):
    """Spend an attempt on the lore check, and a Turn if the ruleset takes one."""

    def run(self, context: Context) -> None:
        campaign, rules = context.campaign, rules_of(context.campaign)
        character, monster = context.own_character(self.character), monster_behind(campaign, self.about)
        if not context.sender.gm and not campaign.acquaintances[monster.id].seen:
            raise Refusal(_("A monster must be met before it can be studied."))
        require_lore(campaign, monster)
        if not rules.may_try(character):
            raise Refusal(_("{name} doesn't have Monster Lore.", name=character.name))
        if not may_study(campaign, character, monster.id):
            raise Refusal(
                _("{name} has tried already, and may try again at the next level.", name=character.name)
            )
        spend_turn(context)
        report = Report(context, monster.id)
        study(report, character, monster)
        if replaces_level_check(rules, monster):
            FreeLore(report, monster).gather([character])
        report.post()
        context.summary = _("{who} studies {monster}", who=character.name, monster=monster.name)


@frozen
class AskAnyway(_AboutMonster):
    """After a failure, ask for information that is probably false (L9)."""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        character, monster = context.own_character(self.character), monster_behind(campaign, self.about)
        failure = knowledge(campaign, character.id, monster.id).may_ask
        if failure is None:
            raise Refusal(_("{name} has no failed check to ask about.", name=character.name))
        notes = hear(context, character.id, monster, (*BASICS, Piece.RUMOR), TRUE_AFTER[failure])
        update(campaign, character.id, monster.id, may_ask=None)
        tell(context, character.id, monster.id, Source.HEARD, notes)
        context.summary = _("{who} asks about {monster} anyway", who=character.name, monster=monster.name)


@frozen
class ShareNotes(_AboutMonster):
    """Tell the party what a character knows of one monster."""

    def run(self, context: Context) -> None:
        campaign = context.campaign
        character, monster = context.own_character(self.character), behind(campaign, self.about)
        notes = unshared(campaign, character, monster)
        if not notes:
            raise Refusal(_("{name} has nothing new to share.", name=character.name))
        tell(context, PARTY, monster, Source.SHARED, notes)
        context.redraw(knowledge(campaign, character.id, monster).card)
        context.summary = _(
            "{who} shares notes on {monster}", who=character.name, monster=gm_label(campaign, monster)
        )


@frozen
class Jot(_AboutMonster):
    """Write a character's own words in their field guide."""

    text: str = ""

    def run(self, context: Context) -> None:
        character, monster = context.own_character(self.character), behind(context.campaign, self.about)
        if len(self.text) > LONGEST_JOTTING:
            raise Refusal(_("A note can have at most {most} characters.", most=LONGEST_JOTTING))
        update(context.campaign, character.id, monster, jotting=self.text.strip())
        context.summary = _("{who} writes a note", who=character.name)
