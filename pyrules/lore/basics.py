"""What characters know without study: Common and Famous monsters (L2-L4, L12, L16)."""

from collections.abc import Sequence
from math import ceil

from attrs import Factory, define

from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.hearsay import TRUE_IF_FAMOUS, hear
from pyrules.lore.knowledge import deal, knowledge, subject, update, who, write
from pyrules.lore.pieces import extra_rumor, true_basics
from pyrules.model.bestiary import BASICS, Frequency, Monster, Piece, Sets
from pyrules.model.cards.lore import CheckCard, Source, Test
from pyrules.model.checks import Check
from pyrules.model.notes import Note
from pyrules.model.party import PARTY, Character


def is_talked_of(monster: Monster) -> bool:
    return monster.frequency is Frequency.COMMON or monster.famous


def is_for_party(monster: Monster) -> bool:
    """Whether one set serves the whole party (L16)."""
    by_rule = monster.sets is Sets.BY_RULE and monster.frequency is Frequency.COMMON
    return by_rule or monster.sets is Sets.PARTY


def has_set(campaign: Campaign, holder: str, monster: Monster) -> bool:
    return any(knowledge(campaign, one, monster.id).given_basics for one in (PARTY, holder))


def level_difficulty(campaign: Campaign, character: Character, monster: Monster) -> int:
    """0 when no Level Check is needed (L3, L4, L12)."""
    if monster.rumored and not campaign.settings.famous_level_check:
        return 0
    return max(0, ceil((monster.threat or 0) - character.level))


def may_check_level(campaign: Campaign, character: Character, monster: Monster) -> bool:
    tried_at = knowledge(campaign, character.id, monster.id).level_checked_at
    return tried_at is None or character.level > tried_at


@define
class Recollection:
    """The free lore of one monster, gathered for one click or meeting and then dealt as cards."""

    context: Context
    monster: Monster
    may_roll: bool = True  # a meeting rolls no Level Checks
    told: dict[str, list[Note]] = Factory(dict)  # by holder
    unseen: dict[str, Check] = Factory(dict)

    def gather(self, characters: Sequence[Character]) -> None:
        campaign = self.context.campaign
        if is_for_party(self.monster):
            self._give_set(PARTY, sorted(campaign.party, key=lambda character: -character.level))
            characters = campaign.party
        else:
            for character in characters:
                self._give_set(character.id, [character])
        for character in characters:
            self._give_rumor(character)

    def deal(self) -> None:
        source = Source.HEARD if self.monster.rumored else Source.KNOWN
        for holder, notes in self.told.items():
            character = self.context.campaign.characters.get(holder)
            deal(
                self.context, source, self.monster.id, character, notes, unseen_check=self.unseen.get(holder)
            )

    def _tell(self, holder: str, notes: list[Note]) -> None:
        write(self.context.campaign, holder, self.monster.id, notes)
        if notes:
            self.told.setdefault(holder, []).extend(notes)

    def _give_set(self, holder: str, candidates: Sequence[Character]) -> None:
        context, monster = self.context, self.monster
        if has_set(context.campaign, holder, monster):
            return
        if not any(self._qualifies(character, holder) for character in candidates):
            return
        update(context.campaign, holder, monster.id, given_basics=True)
        if monster.rumored:
            self._tell(holder, hear(context, holder, monster, BASICS, TRUE_IF_FAMOUS[monster.frequency]))
        else:
            self._tell(holder, true_basics(context, holder, monster))

    def _give_rumor(self, character: Character) -> None:
        context, monster, holder = self.context, self.monster, character.id
        has_rumor = knowledge(context.campaign, holder, monster.id).given_rumor
        if not character.monster_lore or has_rumor or not has_set(context.campaign, holder, monster):
            return
        if monster.rumored:
            notes = hear(context, holder, monster, (Piece.RUMOR,), TRUE_IF_FAMOUS[monster.frequency])
        else:
            notes = extra_rumor(context, monster)
        if notes:
            update(context.campaign, holder, monster.id, given_rumor=True)
            self._tell(holder, notes)

    def _qualifies(self, character: Character, holder: str) -> bool:
        context, monster, settings = self.context, self.monster, self.context.campaign.settings
        difficulty = level_difficulty(context.campaign, character, monster)
        if not difficulty:
            return True
        if not self.may_roll or not may_check_level(context.campaign, character, monster):
            return False
        update(context.campaign, character.id, monster.id, level_checked_at=character.level)
        check = settings.ruleset.check(
            context.dice, _("Level Check for {name}", name=character.name), 0, difficulty
        )
        if monster.rumored:
            self.unseen[holder] = self.unseen[character.id] = check
        else:
            about = subject(context.campaign, monster.id)
            context.cards.append(CheckCard(context.new_id(), Test.LEVEL, who(character), check, about))
        return check.outcome.succeeded


def meet(context: Context, monster: Monster) -> Recollection:
    """Meeting a Common monster is enough for those who need no roll (L3)."""
    recollection = Recollection(context, monster, may_roll=False)
    if monster.frequency is Frequency.COMMON and not monster.npc:
        recollection.gather(context.campaign.party)
    return recollection
