"""One wandering monster check, or one step of a hunt, from the dice to the card."""

from typing import Any

from attrs import evolve

from pyrules.campaign.command import Play
from pyrules.campaign.state import Campaign
from pyrules.encounters import signs
from pyrules.encounters.grid import require_whole, row_at, sign_text, span
from pyrules.encounters.meeting import roll_meeting
from pyrules.errors import Refusal
from pyrules.lore.basics import meet
from pyrules.lore.knowledge import come_across, subject
from pyrules.lore.tokens import bring_into_view
from pyrules.model.cards import EncounterCard, Found
from pyrules.model.regions import Column, Region, Row
from pyrules.model.watch import FoundLair, Mark, Survey, Trail, Waiting
from pyrules.words import _


def current_region(campaign: Campaign) -> Region:
    region = campaign.regions.get(campaign.watch.region)
    if region is None:
        raise Refusal(_("Choose a region first."))
    return region


def survey_of(play: Play, region: str) -> Survey:
    return play.campaign.surveys.get(region) or Survey(play.new_id())


def change_watch(play: Play, **changes: Any) -> None:
    """Change the watch, and redraw the cards whose buttons that ends."""
    old = play.campaign.watch
    new = play.campaign.watch = evolve(old, **changes)
    for before, after in ((old.trail, new.trail), (old.lair, new.lair)):
        if before and before != after:
            play.redraw(before.card)
    if old.called != new.called:
        play.redraw(old.called)


def roll_check(play: Play, region: Region) -> None:
    """A new check ignores tracks left undecided, and uses up the waiting modifier (W15)."""
    require_whole(region)
    waiting = play.campaign.watch.waiting
    change_watch(play, trail=None, lair=None, called="", checked_turn=play.campaign.watch.turn)
    card = _blank_card(play, region)
    if region.chance:
        chance = play.dice.roll(signs.D6, _("Is anything about? {chance}-in-6", chance=region.chance))
        card = evolve(card, chance_roll=chance)
        if not signs.passes_chance(region, chance.total):
            _deal(play, card)
            return
    row_roll = play.dice.roll(region.dice, _("The row"))
    row = region.row(waiting.misread_row) or row_at(region, row_roll.total)
    card = evolve(card, row_roll=row_roll, cause=waiting.cause, was_misread=bool(waiting.misread_row))
    _roll_column(play, region, row, evolve(card, modifier=signs.true_modifier(waiting)))


def hunt(play: Play, region: Region, row: Row, misread: bool) -> None:
    """Follow tracks: the distinct die alone, on the same row (W7)."""
    card = evolve(_blank_card(play, region), hunt=True, cause=Column.TRACKS, was_misread=misread)
    _roll_column(play, region, row, evolve(card, modifier=signs.following(misread)))


def _blank_card(play: Play, region: Region) -> EncounterCard:
    watch = play.campaign.watch
    guard = play.campaign.living(watch.guard)
    name = guard.name if guard else ""
    return EncounterCard(play.new_id(), Found.NOTHING, region.id, region.name, name, watch.turn)


def _deal(play: Play, card: EncounterCard) -> None:
    play.cards.append(card)
    found = f"{_(card.found)}, {card.name}" if card.name else _(card.found)
    play.summary = f"{card.region_name}: {found}"


def _roll_column(play: Play, region: Region, row: Row, card: EncounterCard) -> None:
    campaign = play.campaign
    die = play.dice.roll(signs.distinct_die(region), _("The distinct die"))
    face = signs.land(region, die.total, card.modifier)
    change_watch(play, waiting=Waiting(), trail=None)
    survey = survey_of(play, region.id)
    monster = campaign.monsters.get(row.monster)
    if row.monster and monster is None:
        row = evolve(row, monster="")
    found = signs.found_at(region, row, face, survey.cleared)
    card = evolve(card, found=found, die=die, face=face, row=row.id, row_span=span(row))
    if found is Found.NOTHING:
        _deal(play, card)
        return
    if monster is None:
        card = evolve(card, text=row.event)
    else:
        card = evolve(card, monster=monster.id, name=monster.name, text=sign_text(region, row, face))
        card = _follow_sign(play, region, row, card)
    if monster and found in (Found.MONSTER, Found.LAIR):
        met = roll_meeting(play, region.meeting, row, monster, in_lair=found is Found.LAIR)
        card = evolve(card, met=met, note=row.event)
    if monster and card.met and card.met.number:
        come_across(play, monster, seen=True)
        bring_into_view(play, monster, card.met.number)
        recollection = meet(play, monster)
        _deal(play, evolve(card, met=evolve(card.met, subject=subject(campaign, monster.id))))
        recollection.deal()
    else:
        _deal(play, card)
    campaign.surveys[region.id] = _marked(survey, card)


def _follow_sign(play: Play, region: Region, row: Row, card: EncounterCard) -> EncounterCard:
    """What a lair, spoor or tracks leave waiting."""
    if card.found is Found.LAIR:
        change_watch(play, lair=FoundLair(card.id, row.id))
    elif card.found is Found.SPOOR:
        age = play.dice.roll(signs.D6, _("The spoor's age")) if region.spoor_age else None
        waiting = signs.after_spoor(age.total if age else None)
        change_watch(play, waiting=waiting)
        return evolve(card, age_roll=age, next_modifier=waiting.modifier)
    elif card.found is Found.TRACKS:
        roll = (
            play.dice.roll(signs.D6, _("In secret: are the tracks misread?"))
            if region.misread_tracks
            else None
        )
        misread = roll is not None and signs.is_misread(roll.total)
        change_watch(play, trail=Trail(card.id, row.id, misread))
        return evolve(card, misread_roll=roll, misread=misread)
    return card


def _marked(survey: Survey, card: EncounterCard) -> Survey:
    """The guard fills in the cell (W2). An empty lair doesn't rub out who was met there."""
    old = next((mark for mark in survey.marks if (mark.row, mark.face) == (card.row, card.face)), None)
    seen = (card.met and card.met.number) or (old and old.monster == card.monster)
    mark = Mark(card.row, card.face, card.text, card.monster if seen else "")
    if old:
        return evolve(survey, marks=tuple(mark if other is old else other for other in survey.marks))
    return evolve(survey, marks=(*survey.marks, mark))
