"""One wandering monster check, or one step of a hunt, from the dice to the card."""

from typing import Any

from attrs import evolve

from pyrules.encounters import signs
from pyrules.encounters.grid import require_whole, row_at, sign_text, span
from pyrules.encounters.meeting import roll_meeting
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.cards.encounter import EncounterCard, Found
from pyrules.model.regions import Column, Region, Row
from pyrules.model.watch import FoundLair, Mark, Survey, Trail, Waiting


def current_region(campaign: Campaign) -> Region:
    region = campaign.regions.get(campaign.watch.region)
    if region is None:
        raise Refusal(_("Choose a region first."))
    return region


def survey_of(context: Context, region: str) -> Survey:
    return context.campaign.surveys.get(region) or Survey(context.new_id())


def change_watch(context: Context, **changes: Any) -> None:
    """Change the watch, and redraw the cards whose buttons that ends."""
    old = context.campaign.watch
    new = context.campaign.watch = evolve(old, **changes)
    for before, after in ((old.trail, new.trail), (old.lair, new.lair)):
        if before and before != after:
            context.redraw(before.card)
    if old.called != new.called:
        context.redraw(old.called)


def roll_check(context: Context, region: Region) -> None:
    """A new check ignores tracks left undecided, and uses up the waiting modifier (W15)."""
    require_whole(region)
    waiting = context.campaign.watch.waiting
    change_watch(context, trail=None, lair=None, called="", checked_turn=context.campaign.watch.turn)
    card = _blank_card(context, region)
    if region.chance:
        chance = context.dice.roll(signs.D6, _("Is anything about? {chance}-in-6", chance=region.chance))
        card = evolve(card, chance_roll=chance)
        if not signs.passes_chance(region, chance.total):
            _deal(context, card)
            return
    row_roll = context.dice.roll(region.dice, _("The row"))
    row = region.row(waiting.misread_row) or row_at(region, row_roll.total)
    card = evolve(card, row_roll=row_roll, cause=waiting.cause, was_misread=bool(waiting.misread_row))
    _roll_column(context, region, row, evolve(card, modifier=signs.true_modifier(waiting)))


def hunt(context: Context, region: Region, row: Row, misread: bool) -> None:
    """Follow tracks: the distinct die alone, on the same row (W7)."""
    card = evolve(_blank_card(context, region), hunt=True, cause=Column.TRACKS, was_misread=misread)
    _roll_column(context, region, row, evolve(card, modifier=signs.following(misread)))


def _blank_card(context: Context, region: Region) -> EncounterCard:
    watch = context.campaign.watch
    guard = context.campaign.living(watch.guard)
    name = guard.name if guard else ""
    return EncounterCard(context.new_id(), Found.NOTHING, region.id, region.name, name, watch.turn)


def _deal(context: Context, card: EncounterCard) -> None:
    context.cards.append(card)
    found = f"{_(card.found)}, {card.name}" if card.name else _(card.found)
    context.summary = f"{card.region_name}: {found}"


def _roll_column(context: Context, region: Region, row: Row, card: EncounterCard) -> None:
    campaign = context.campaign
    die = context.dice.roll(signs.distinct_die(region), _("The distinct die"))
    face = signs.land(region, die.total, card.modifier)
    change_watch(context, waiting=Waiting(), trail=None)
    survey = survey_of(context, region.id)
    monster = campaign.monsters.get(row.monster)
    if row.monster and monster is None:
        row = evolve(row, monster="")
    found = signs.found_at(region, row, face, survey.cleared)
    card = evolve(card, found=found, die=die, face=face, row=row.id, row_span=span(row))
    if found is Found.NOTHING:
        _deal(context, card)
        return
    if monster is None:
        card = evolve(card, sign=row.event)
    else:
        card = evolve(card, monster=monster.id, name=monster.name, sign=sign_text(region, row, face))
        card = _follow_sign(context, region, row, card)
    at = len(context.cards)
    if monster and found in (Found.MONSTER, Found.LAIR):
        met = roll_meeting(context, region.meeting, row.group, in_lair=found is Found.LAIR)
        card = evolve(card, met=met, note=row.event)
    _deal(context, card)
    context.cards.insert(at, context.cards.pop())
    campaign.surveys[region.id] = _marked(survey, card)


def _follow_sign(context: Context, region: Region, row: Row, card: EncounterCard) -> EncounterCard:
    """What a lair, spoor or tracks leave waiting."""
    if card.found is Found.LAIR:
        change_watch(context, lair=FoundLair(card.id, row.id))
    elif card.found is Found.SPOOR:
        age = context.dice.roll(signs.D6, _("The spoor's age")) if region.spoor_age else None
        waiting = signs.after_spoor(age.total if age else None)
        change_watch(context, waiting=waiting)
        return evolve(card, age_roll=age, next_modifier=waiting.modifier)
    elif card.found is Found.TRACKS:
        roll = (
            context.dice.roll(signs.D6, _("In secret: are the tracks misread?"))
            if region.misread_tracks
            else None
        )
        misread = roll is not None and signs.is_misread(roll.total)
        change_watch(context, trail=Trail(card.id, row.id, misread))
        return evolve(card, misread_roll=roll, misread=misread)
    return card


def _marked(survey: Survey, card: EncounterCard) -> Survey:
    """The guard fills in the cell (W2). An empty lair doesn't rub out who was met there."""
    old = next((mark for mark in survey.marks if (mark.row, mark.face) == (card.row, card.face)), None)
    seen = (card.met and card.met.number) or (old and old.monster == card.monster)
    mark = Mark(card.row, card.face, card.sign, card.monster if seen else "")
    if old:
        return evolve(survey, marks=tuple(mark if other is old else other for other in survey.marks))
    return evolve(survey, marks=(*survey.marks, mark))
