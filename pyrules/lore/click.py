"""Clicking a monster, to learn what the characters know of it."""

from typing import ClassVar

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.basics import FreeLore, has_set, is_blank, is_for_party, is_talked_of
from pyrules.lore.checks import has_learned, may_study
from pyrules.lore.knowledge import come_across, knowledge, notes_of
from pyrules.lore.report import CardDraft, Report
from pyrules.lore.rulesets import rules_of
from pyrules.lore.study import replaces_level_check, require_lore, spend_turn, study
from pyrules.lore.tokens import shown_as, token_meant
from pyrules.model.bestiary import Monster
from pyrules.model.cards.lore import Source, Why
from pyrules.model.party import PARTY, Character


@frozen
class RecallLore(Command):
    """Click a monster, as one character or, with none given, as the whole party."""

    for_players: ClassVar[bool] = True
    character: str = ""
    token: str = ""
    monster: str = ""  # the GM may name one that has no token, which is then only heard of

    def run(self, context: Context) -> None:
        campaign, characters = context.campaign, self._characters(context)
        by_id = self.monster and context.sender.gm and not context.clicked
        id = self.monster if by_id else shown_as(token_meant(context, self.token))
        monster = campaign.monsters.need(id) if by_id else campaign.monsters.get(id)
        # A token with no monster behind it, such as a character's, answers as an NPC does.
        if monster is None or (context.clicked and context.clicked.npc):
            monster = Monster("", "", npc=True)
        require_lore(campaign, monster)
        come_across(context, monster, seen=not by_id)
        report = Report(context, monster.id)
        FreeLore(report, monster, may_roll=True).gather(characters)
        _roll_checks(report, characters, monster)
        _explain(report, characters, monster)
        _remind(report, characters)
        report.post()
        who = characters[0].name if len(characters) == 1 else _("The party")
        context.summary = _("{who}: lore of {monster}", who=who, monster=monster.name)

    def _characters(self, context: Context) -> list[Character]:
        if self.character not in ("", PARTY):
            return [context.own_character(self.character)]
        characters = [character for character in context.campaign.party if context.sender.owns(character.id)]
        if not characters:
            raise Refusal(
                _("Add a character to the party first.") if context.sender.gm else _("You have no character.")
            )
        return characters


def _roll_checks(report: Report, characters: list[Character], monster: Monster) -> None:
    """A click spends an attempt only for a character who has no other way to the basics."""
    campaign = report.context.campaign
    rules = rules_of(campaign)
    students = [
        one
        for one in characters
        if may_study(campaign, one, monster.id) and not has_learned(campaign, one, monster.id)
    ]
    if students and not is_talked_of(rules, monster):
        spend_turn(report.context)
        for student in students:
            study(report, student, monster)
    elif students and replaces_level_check(rules, monster) and not is_blank(monster):
        if is_for_party(monster):  # the likeliest tries first, and one success serves all (L16)
            students.sort(key=lambda one: (-one.level, -rules.skill(one, monster).modifier))
        for student in students:
            if not has_set(campaign, student.id, monster):
                study(report, student, monster)
        FreeLore(report, monster).gather(characters)
        for student in students if PARTY in report.told else ():  # their rolls are on the party's card
            told, own = report.told.get(student.id), knowledge(campaign, student.id, monster.id)
            if told and not (told.notes or own.may_ask or own.yes_no_questions or own.open_questions):
                del report.told[student.id]


def _explain(report: Report, characters: list[Character], monster: Monster) -> None:
    """Tell the GM why those who rolled nothing learned nothing."""
    campaign = report.context.campaign
    rules = rules_of(campaign)
    rolled = {*report.told, *report.unseen, *(attempt.who.id for attempt in report.attempts)}
    for character in characters:
        known = knowledge(campaign, character.id, monster.id)
        if character.id in rolled or known.learned or has_set(campaign, character.id, monster):
            continue
        if is_talked_of(rules, monster) and is_blank(monster):
            report.miss(character, Why.NO_ENTRY)
        elif is_talked_of(rules, monster) and known.level_checked_at is not None:
            report.miss(character, Why.LEVEL_CHECKED, known.level_checked_at)
        elif not rules.may_try(character):
            report.miss(character, Why.NEEDS_LORE)
        elif known.studied_at is not None:
            report.miss(character, Why.TRIED, known.studied_at)


def _remind(report: Report, characters: list[Character]) -> None:
    """Those who were told nothing new see what they were told before (L18)."""
    campaign, monster, told = report.context.campaign, report.monster, report.told
    alone, shared = len(characters) == 1, knowledge(campaign, PARTY, monster).notes

    def repeat(holder: str) -> None:
        """The holder's notes, less those that the party's card says."""
        notes = notes_of(campaign, holder, monster)
        said = {(note.wording, not note.heard_by) for note in shared} if PARTY in told else ()
        unsaid = [note for note in notes.standing if (note.wording, not note.heard_by) not in said]
        told[holder] = CardDraft(Source.RECALLED, unsaid, notes.struck)

    if not alone and not told and shared:
        repeat(PARTY)
    for character in (one for one in characters if one.id not in told):
        own = knowledge(campaign, character.id, monster)
        uncovered = PARTY not in told and (character.id in report.unseen or (alone and not report.attempts))
        if own.notes or own.may_ask or uncovered or (alone and may_study(campaign, character, monster)):
            repeat(character.id)
    if not told and not report.attempts:
        repeat(PARTY)
