"""Checks and the lore that they give, as players see them and as the GM does (C5, L19)."""

from attrs import frozen

from pyrules.dice import Roll
from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import knowledge
from pyrules.model.cards.lore import CheckCard, LoreCard, Source, Test
from pyrules.model.checks import Outcome
from pyrules.views.notes import Options, ShownNote, Verdict, lines, options, portrait, verdicts


@frozen
class CheckTold:
    test: Test
    who: str
    label: str
    roll: Roll | None
    modifier: int
    advantage: bool
    passed: bool
    rung: int | None  # of the six outcomes. A Level Check has none: it only passes or fails (C3)
    outcome: Outcome | None


@frozen
class Told:
    source: Source
    who: str
    label: str
    named: bool
    drawing: str
    lines: tuple[ShownNote, ...]
    options: Options | None


@frozen
class Secrets:
    card: LoreCard
    verdicts: tuple[Verdict, ...]


def check_told(card: CheckCard) -> CheckTold:
    check, graded = card.check, card.test is not Test.LEVEL
    return CheckTold(
        test=card.test,
        who=card.who.name,
        label=card.subject.label if card.subject else "",
        roll=check.roll,
        modifier=check.modifier,
        advantage=check.advantage,
        passed=check.outcome.succeeded,
        rung=list(Outcome).index(check.outcome) if graded else None,
        outcome=check.outcome if graded else None,
    )


def told(campaign: Campaign, card: LoreCard) -> Told:
    who, monster = card.who, card.subject.monster
    latest = who is not None and knowledge(campaign, who.id, monster).card == card.id
    return Told(
        source=card.source,
        who=who.name if who else "",
        label=card.subject.label,
        named=card.subject.named,
        drawing=portrait(campaign, monster),
        lines=lines(campaign, card.notes, card.struck),
        options=options(campaign, who.id, monster) if who and latest else None,
    )


def secrets(campaign: Campaign, card: LoreCard) -> Secrets:
    return Secrets(card, verdicts(campaign, card.subject.monster, (*card.notes, *card.struck)))
