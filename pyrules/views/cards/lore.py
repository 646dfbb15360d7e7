"""Checks and the lore that they give, as players see them and as the GM does (C5, L19)."""

from collections.abc import Iterable

from attrs import frozen

from pyrules.dice import Roll
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.lore.knowledge import as_known_now, knowledge
from pyrules.lore.retracting import not_retracted
from pyrules.model.bestiary import Piece
from pyrules.model.cards.lore import Attempt, CandidatesCard, CheckCard, LoreCard, Source
from pyrules.model.checks import Check, Outcome, Test
from pyrules.model.notes import Note
from pyrules.model.party import PARTY
from pyrules.views.notes import Options, ShownNote, Verdict, lines, options, portrait, verdicts
from pyrules.views.render import signed


@frozen
class ShownCheck:
    name: str
    who: str
    roll: Roll | None
    sum: str
    advantage: bool
    passed: bool
    result: str
    rung: int | None  # of the six outcomes. A Level Check has none: it only passes or fails (C3)


@frozen
class ShownChecks:
    label: str
    checks: tuple[ShownCheck, ...]


@frozen
class ShownLore:
    source: Source
    who: str
    label: str
    named: bool
    drawing: str
    lines: tuple[ShownNote, ...]
    checks: tuple[ShownCheck, ...]
    options: Options | None


@frozen
class LoreSecrets:
    card: LoreCard
    verdicts: tuple[Verdict, ...]


@frozen
class Candidates:
    who: str
    trace: str
    names: tuple[str, ...]
    checks: tuple[ShownCheck, ...]


def _sum(check: Check) -> str:
    if check.roll is None:
        return ""
    total, modifier = check.roll.total, check.modifier
    if check.rolled_under:
        return _("{total}, with a score of {score}", total=total, score=modifier)
    return f"{total} {signed(modifier)[0]} {abs(modifier)} = {total + modifier}" if modifier else str(total)


def _shown(attempts: Iterable[Attempt]) -> tuple[ShownCheck, ...]:
    return tuple(
        ShownCheck(
            name=one.name,
            who=one.who.name,
            roll=one.check.roll,
            sum=_sum(one.check),
            advantage=one.check.advantage,
            passed=one.check.outcome.succeeded,
            result=one.result,
            rung=None if one.test is Test.LEVEL else list(Outcome).index(one.check.outcome),
        )
        for one in attempts
    )


def checks_told(campaign: Campaign, card: CheckCard) -> ShownChecks:
    return ShownChecks(
        as_known_now(campaign, card.subject).label if card.subject else "", _shown(card.attempts)
    )


def candidates_told(card: CandidatesCard) -> Candidates:
    return Candidates(card.who.name, card.trace, card.candidates, _shown(card.attempts))


def standing(campaign: Campaign, card: LoreCard, struck: bool = False) -> tuple[Note, ...]:
    """The card's notes, or its struck ones, that the GM hasn't retracted."""
    holder = card.who.id if card.who else PARTY
    return not_retracted(campaign, holder, card.subject.monster, card.struck if struck else card.notes)


def told(campaign: Campaign, card: LoreCard) -> ShownLore:
    """A card that tells a name for certain goes by it."""
    who, about, notes = card.who, as_known_now(campaign, card.subject), standing(campaign, card)
    latest = who is not None and knowledge(campaign, who.id, about.monster).card == card.id
    name = next((note.text for note in notes if note.piece is Piece.NAME and note.certain), "")
    return ShownLore(
        source=card.source,
        who=who.name if who else "",
        label=name or about.label,
        named=bool(name) or about.named,
        drawing=portrait(campaign, about.monster),
        lines=lines(campaign, notes, standing(campaign, card, struck=True)),
        checks=_shown(card.attempts),
        options=options(campaign, who.id, about.monster) if who and latest else None,
    )


def secrets(campaign: Campaign, card: LoreCard) -> LoreSecrets:
    notes = (*standing(campaign, card), *standing(campaign, card, struck=True))
    return LoreSecrets(card, verdicts(campaign, card.subject.monster, notes))
