"""What characters know without a lore check: Common and Famous monsters (L2-L4, L12, L16)."""

from collections.abc import Sequence
from math import ceil

from attrs import define

from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.hearsay import TRUE_IF_FAMOUS, hear
from pyrules.lore.knowledge import come_across, knowledge, update, who
from pyrules.lore.pieces import extra_rumor, true_basics, truths
from pyrules.lore.report import Report
from pyrules.lore.rulesets import LoreRules, rules_of
from pyrules.model.bestiary import BASICS, Frequency, Monster, Piece, Sets
from pyrules.model.cards.lore import Attempt, Source
from pyrules.model.checks import Test
from pyrules.model.notes import Note
from pyrules.model.party import PARTY, Character


def is_blank(monster: Monster) -> bool:
    """Known to the GM by little but its name, so there is no saying who would know of it."""
    return monster.threat is None and not monster.facts


def is_talked_of(rules: LoreRules, monster: Monster) -> bool:
    return monster.rumored or (monster.frequency is Frequency.COMMON and rules.common_knowledge)


def is_for_party(monster: Monster) -> bool:
    """Whether one set serves the whole party (L16)."""
    by_rule = monster.sets is Sets.BY_RULE and monster.frequency is Frequency.COMMON
    return by_rule or monster.sets is Sets.PARTY


def has_set(campaign: Campaign, holder: str, monster: Monster) -> bool:
    return any(knowledge(campaign, one, monster.id).given_basics for one in (PARTY, holder))


def level_difficulty(campaign: Campaign, character: Character, monster: Monster) -> int:
    """0 when the basics need no roll (L3, L4, L12)."""
    if monster.rumored and not campaign.settings.famous_level_check:
        return 0
    return max(0, ceil((monster.threat or 0) - character.level))


def may_check_level(campaign: Campaign, character: Character, monster: Monster) -> bool:
    tried_at = knowledge(campaign, character.id, monster.id).level_checked_at
    has_check = monster.rumored or rules_of(campaign).level_check
    return has_check and (tried_at is None or character.level > tried_at)


def _lacking(campaign: Campaign, holder: str, monster: Monster) -> tuple[Piece, ...]:
    """The basics that the monster has gained since the holder was given them."""
    own, shared = (knowledge(campaign, one, monster.id) for one in (holder, PARTY))
    had = {note.piece for note in (*own.notes, *own.retracted, *shared.retracted)}
    had.update(note.piece for note in shared.notes if not note.heard_by)
    return tuple(piece for piece in BASICS if piece not in had and truths(monster, piece))


@define
class FreeLore:
    """Gathers the lore of one monster that takes no lore check, for one click, meeting or edit."""

    report: Report
    monster: Monster
    may_roll: bool = False  # only a click rolls Level Checks

    def gather(self, characters: Sequence[Character]) -> None:
        campaign, monster = self.report.context.campaign, self.monster
        rules = rules_of(campaign)
        self.complete(characters)
        if not is_talked_of(rules, monster) or (is_blank(monster) and not monster.rumored):
            return
        if is_for_party(monster):
            characters = campaign.party
            self._give_set(PARTY, characters)
        else:
            for character in characters:
                self._give_set(character.id, [character])
        for character in characters:
            self._give_rumor(rules, character)

    def complete(self, characters: Sequence[Character]) -> None:
        """Those who were due the basics get any that the monster has gained since."""
        context, monster = self.report.context, self.monster
        campaign = context.campaign
        secret = rules_of(campaign).secret
        for character in (None, *characters):
            holder = character.id if character else PARTY
            known = knowledge(campaign, holder, monster.id)
            studied = known.learned and not secret and not known.facts_recalled
            if not (studied or known.given_basics) or not (pieces := _lacking(campaign, holder, monster)):
                continue
            if studied:
                self._tell(holder, true_basics(context, holder, monster, pieces))
            elif is_talked_of(rules_of(campaign), monster) and (
                Piece.THREAT not in pieces
                or self._any_qualifies(holder, [character] if character else campaign.party)
            ):
                self._tell_pieces(holder, pieces)

    def _tell(self, holder: str, notes: list[Note]) -> None:
        if notes:
            self.report.tell(
                holder, Source.KNOWN if notes[0].certain or not self.monster.rumored else Source.HEARD, notes
            )

    def _tell_pieces(self, holder: str, pieces: tuple[Piece, ...]) -> None:
        context, monster = self.report.context, self.monster
        if monster.rumored:
            self._tell(holder, hear(context, holder, monster, pieces, TRUE_IF_FAMOUS[monster.frequency]))
        else:
            self._tell(holder, true_basics(context, holder, monster, pieces))

    def _give_set(self, holder: str, candidates: Sequence[Character]) -> None:
        campaign = self.report.context.campaign
        if not has_set(campaign, holder, self.monster) and self._any_qualifies(holder, candidates):
            update(campaign, holder, self.monster.id, given_basics=True)
            self._tell_pieces(holder, BASICS)

    def _give_rumor(self, rules: LoreRules, character: Character) -> None:
        context, monster, holder = self.report.context, self.monster, character.id
        has_rumor = knowledge(context.campaign, holder, monster.id).given_rumor
        if (
            has_rumor
            or not has_set(context.campaign, holder, monster)
            or not rules.skill(character, monster).rank
        ):
            return
        if monster.rumored:
            notes = hear(context, holder, monster, (Piece.RUMOR,), TRUE_IF_FAMOUS[monster.frequency])
        else:
            notes = extra_rumor(context, monster)
        if notes:
            update(context.campaign, holder, monster.id, given_rumor=True)
            self._tell(holder, notes)

    def _any_qualifies(self, holder: str, candidates: Sequence[Character]) -> bool:
        """They try from the highest level down (L16)."""
        return any(self._qualifies(one, holder) for one in sorted(candidates, key=lambda one: -one.level))

    def _qualifies(self, character: Character, holder: str) -> bool:
        report, monster = self.report, self.monster
        campaign = report.context.campaign
        difficulty = level_difficulty(campaign, character, monster)
        if not difficulty:
            return True
        if not self.may_roll or not may_check_level(campaign, character, monster):
            return False
        update(campaign, character.id, monster.id, level_checked_at=character.level)
        purpose = _("Level Check for {name}", name=character.name)
        check = campaign.settings.ruleset.check(report.context.dice, purpose, 0, difficulty)
        if monster.rumored:
            report.unseen[holder] = report.unseen[character.id] = check
        else:
            report.attempts.append(Attempt(Test.LEVEL, who(character), check))
        return check.outcome.succeeded


def meet(context: Context, monster: Monster) -> Report:
    """Meeting a Common monster is enough for those who need no roll (L3)."""
    report = Report(context, monster.id)
    if monster.frequency is Frequency.COMMON and not monster.npc:
        FreeLore(report, monster).gather(context.campaign.party)
    return report


def have_met(context: Context, monster: Monster) -> None:
    """Its token is revealed, or joins a fight (L25). Doing this again changes nothing."""
    if not monster.npc:
        come_across(context, monster, seen=True)
        meet(context, monster).post()
