"""All that one command tells of one monster, as one card for each audience."""

from collections.abc import Iterable

from attrs import Factory, define, evolve

from pyrules.engine.command import Context
from pyrules.lore.knowledge import knowledge, merged, subject, update, who, write
from pyrules.model.cards.lore import Attempt, CheckCard, LoreCard, Missed, Source, Why
from pyrules.model.cards.parts import Subject
from pyrules.model.checks import Check, Test
from pyrules.model.notes import Note
from pyrules.model.party import PARTY, Character


@define
class CardDraft:
    """What goes on one holder's card."""

    source: Source
    notes: list[Note] = Factory(list)
    struck: tuple[Note, ...] = ()
    gm_hint: str = ""


@define
class Report:
    context: Context
    monster: str
    told: dict[str, CardDraft] = Factory(dict)  # by holder
    attempts: list[Attempt] = Factory(list)  # the open checks
    unseen: dict[str, Check] = Factory(dict)  # by holder
    missed: dict[tuple[Why, int], list[str]] = Factory(dict)  # characters' names, by reason and level

    def tell(self, holder: str, source: Source, notes: Iterable[Note]) -> CardDraft:
        """Write notes in the holder's guide, and on their card."""
        new = list(notes)
        write(self.context.campaign, holder, self.monster, new)
        told = self.told.setdefault(holder, CardDraft(source))
        told.notes += new
        return told

    def miss(self, character: Character, why: Why, level: int = 0) -> None:
        self.missed.setdefault((why, level), []).append(character.name)

    def post(self) -> None:
        """The open checks are on the party's card or, if it has none, on a card of their own."""
        context = self.context
        if not (self.told or self.attempts):
            return
        about = subject(context.campaign, self.monster)
        cards: list[LoreCard | CheckCard] = []
        repeated = all(attempt.who.id in self.told for attempt in self.attempts)
        alone = self.attempts and PARTY not in self.told
        if alone:
            cards.append(CheckCard(context.new_id(), tuple(self.attempts), about, repeated))
        for holder in sorted(self.told, key=lambda holder: holder != PARTY):
            told, character = self.told[holder], context.campaign.characters.get(holder)
            card = LoreCard(
                context.new_id(),
                told.source,
                self._briefly(about) if character and len(self.told) > 1 else about,
                who(character) if character else None,
                merged(told.notes),
                told.struck,
                self.unseen.get(holder),
                told.gm_hint,
                self._attempts_of(holder, level_checks=bool(alone and repeated)),
            )
            cards.append(card)
            if character:  # a character's latest card carries their buttons
                context.redraw(knowledge(context.campaign, holder, self.monster).card)
                update(context.campaign, holder, self.monster, card=card.id)
        if self.missed:
            missed = tuple(Missed(tuple(names), *reason) for reason, names in self.missed.items())
            cards[-1] = evolve(cards[-1], missed=missed)
        context.cards += cards

    def _briefly(self, about: Subject) -> Subject:
        """Several cards don't each repeat the monster's looks in full."""
        monster = self.context.campaign.monsters.get(self.monster)
        has_glimpse = monster and monster.glimpse and about.label == monster.looks
        return evolve(about, label=monster.glimpse) if monster and has_glimpse else about

    def _attempts_of(self, holder: str, level_checks: bool) -> tuple[Attempt, ...]:
        if holder == PARTY:
            return tuple(self.attempts)
        own = (attempt for attempt in self.attempts if attempt.who.id == holder)
        return tuple(attempt for attempt in own if level_checks or attempt.test is not Test.LEVEL)


def tell(context: Context, holder: str, monster: str, source: Source, notes: Iterable[Note]) -> None:
    """Write notes in one holder's guide, and post their card."""
    report = Report(context, monster)
    report.tell(holder, source, notes)
    report.post()
