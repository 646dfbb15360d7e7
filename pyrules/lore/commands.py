"""What characters do to learn of a monster, and with what they learn."""

from typing import ClassVar

from attrs import frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.basics import Recollection, is_talked_of
from pyrules.lore.hearsay import TRUE_AFTER, hear
from pyrules.lore.knowledge import (
    behind,
    come_across,
    deal,
    gm_label,
    knowledge,
    may_study,
    monster_behind,
    notes_of,
    unshared,
    update,
    write,
)
from pyrules.lore.study import require_lore, spend_turn, study
from pyrules.lore.tokens import shown_as, token_meant
from pyrules.model.bestiary import BASICS, Monster, Piece
from pyrules.model.cards.lore import LoreCard, Source
from pyrules.model.notes import Note
from pyrules.model.party import PARTY, Character

LONGEST_JOTTING = 4000


@frozen
class RecallLore(Command):
    """Click a monster, as one character or, with none given, as the whole party."""

    for_players: ClassVar[bool] = True
    character: str = ""
    token: str = ""
    monster: str = ""  # the GM may name one that has no token

    def run(self, context: Context) -> None:
        characters = self._characters(context)
        by_id = self.monster and context.sender.gm and not context.clicked
        id = self.monster if by_id else shown_as(token_meant(context, self.token))
        monster = context.campaign.monsters.get(id) if not by_id else context.campaign.monsters.need(id)
        # A token with no monster behind it, such as a character's, answers as an NPC does.
        require_lore(monster := monster or Monster("", "", npc=True))
        come_across(context, monster, seen=True)
        recollection = Recollection(context, monster)
        if is_talked_of(monster):
            recollection.gather(characters)
            recollection.deal()
        elif students := [character for character in characters if _must_study(context, character, monster)]:
            spend_turn(context)
            for character in students:
                study(context, character, monster)
        _remind(context, characters, recollection)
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


def _must_study(context: Context, character: Character, monster: Monster) -> bool:
    """A click spends an attempt only for a character with no success to look back on."""
    own = knowledge(context.campaign, character.id, monster.id)
    learned = own.studied_at is not None and any(note.certain for note in own.notes)
    return may_study(context.campaign, character, monster.id) and not learned


def _remind(context: Context, characters: list[Character], recollection: Recollection) -> None:
    """Those who were told nothing new see what they were told before (L18)."""
    campaign, monster = context.campaign, recollection.monster.id
    dealt = {card.who.id if card.who else PARTY for card in context.cards if isinstance(card, LoreCard)}
    if len(characters) > 1 and not dealt:
        _deal_notes(context, None, recollection)
        dealt.add(PARTY)
    said = knowledge(campaign, PARTY, monster).notes if PARTY in dealt else ()
    for character in characters:
        own = knowledge(campaign, character.id, monster)
        has_more = own.notes or own.may_ask or may_study(campaign, character, monster)
        covered = PARTY in dealt or (len(characters) > 1 and character.id not in recollection.unseen)
        if character.id not in dealt and (has_more or not covered):
            _deal_notes(context, character, recollection, said)


def _deal_notes(
    context: Context, character: Character | None, recollection: Recollection, said: tuple[Note, ...] = ()
) -> None:
    """A card of the holder's notes, less those that the party's card has just said."""
    holder, monster = character.id if character else PARTY, recollection.monster.id
    notes = notes_of(context.campaign, holder, monster)
    unseen = recollection.unseen.get(holder)
    standing = (note for note in notes.standing if note not in said)
    deal(context, Source.RECALLED, monster, character, standing, struck=notes.struck, unseen_check=unseen)


@frozen
class _AboutMonster(Command):
    for_players: ClassVar[bool] = True
    character: str
    about: str  # the monster's handle


@frozen
class Study(_AboutMonster):
    """Spend a Turn and an attempt on the Monster Lore Check."""

    def run(self, context: Context) -> None:
        character, monster = (
            context.own_character(self.character),
            monster_behind(context.campaign, self.about),
        )
        if not context.sender.gm and not context.campaign.acquaintances[monster.id].seen:
            raise Refusal(_("A monster must be met before it can be studied."))
        require_lore(monster)
        if not character.monster_lore:
            raise Refusal(_("{name} doesn't have Monster Lore.", name=character.name))
        if not may_study(context.campaign, character, monster.id):
            raise Refusal(
                _("{name} has tried already, and may try again at the next level.", name=character.name)
            )
        spend_turn(context)
        study(context, character, monster)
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
        write(campaign, character.id, monster.id, notes)
        update(campaign, character.id, monster.id, may_ask=None)
        deal(context, Source.HEARD, monster.id, character, notes)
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
        write(campaign, PARTY, monster, notes)
        deal(context, Source.SHARED, monster, None, notes)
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
