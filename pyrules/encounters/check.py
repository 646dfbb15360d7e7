"""One wandering monster check, or one step of a hunt, from the dice to the card."""

from collections.abc import Sequence

from attrs import evolve

from pyrules.encounters import signs
from pyrules.encounters.drawing import Draw, Drawn, drawn_before, line_heading
from pyrules.encounters.grid import row_at, sign_text
from pyrules.encounters.meeting import roll_meeting
from pyrules.encounters.tables import require_playable, row_key, table_at
from pyrules.encounters.watch import change_watch, current_table, survey_of
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.i18n import _
from pyrules.model.cards.encounter import EncounterCard, Found
from pyrules.model.regions import Column, Region
from pyrules.model.watch import FoundLair, Mark, Trail, Waiting


def roll_check(context: Context, region: Region) -> EncounterCard:
    """A new check ignores tracks left undecided, and uses up the waiting modifier (W15)."""
    campaign = context.campaign
    table, waiting = current_table(campaign, region), campaign.watch.waiting
    require_playable(campaign, table)
    change_watch(context, trail=None, lair=None, called="", checked_turn=campaign.watch.turn)
    card = _blank_card(context, region)
    if region.chance:
        chance = context.dice.roll(signs.D6, _("Is anything about? {chance}-in-6", chance=region.chance))
        card = evolve(card, chance_roll=chance)
        if not signs.passes_chance(region, chance.total):
            return _show(context, card, len(context.cards))
    row_roll, draw = context.dice.roll(table.dice, _("The row")), Draw(context, region)
    if waiting.misread_row and (tracked := drawn_before(campaign, region, waiting.misread_row)):
        draw.entries.append(tracked)
    else:
        draw.follow(table, row_at(table, row_roll.total))
    card = evolve(
        card,
        row_roll=row_roll,
        lead_rolls=tuple(draw.rolls),
        tables=tuple(dict.fromkeys(draw.tables)),
        note=" ".join(dict.fromkeys(draw.notes)),
        modifier=signs.true_modifier(waiting),
        cause=waiting.cause,
        was_misread=bool(waiting.misread_row),
    )
    return _roll_column(context, region, draw.entries, card)


def hunt(context: Context, region: Region, tracked: Drawn, misread: bool) -> None:
    """Follow tracks: the distinct die alone, on the same row (W7)."""
    card = evolve(_blank_card(context, region), hunt=True, cause=Column.TRACKS, was_misread=misread)
    _roll_column(context, region, [tracked], evolve(card, modifier=signs.following(misread)))


def _blank_card(context: Context, region: Region) -> EncounterCard:
    watch = context.campaign.watch
    guard = context.campaign.living(watch.guard)
    name = guard.name if guard else ""
    return EncounterCard(
        context.new_id(), Found.NOTHING, region.id, region.name, name, watch.turn, watch.time
    )


def _show(context: Context, card: EncounterCard, place: int) -> EncounterCard:
    """`place` puts it before the lore that its monsters bring to mind."""
    context.cards.insert(place, card)
    found = f"{_(card.found)}, {card.name}" if card.name else _(card.found)
    context.summary = f"{card.region_name}: {found}"
    return card


def _roll_column(
    context: Context, region: Region, drawn: Sequence[Drawn], card: EncounterCard
) -> EncounterCard:
    """One distinct die serves all that were drawn. The signs are those of the first monster (W19)."""
    campaign, place = context.campaign, len(context.cards)
    die = context.dice.roll(signs.distinct_die(region), _("The distinct die, which picks the column"))
    face = signs.land(region, die.total, card.modifier)
    change_watch(context, waiting=Waiting(), trail=None)
    groups = [one for one in drawn if one.row.group]
    events = [one for one in drawn if one.row.event and not one.row.group]
    first, *_others = groups or events or drawn
    found = signs.found_at(region, first.row, face)
    card = evolve(
        card,
        found=found,
        die=die,
        face=face,
        row=first.key,
        row_span=line_heading(campaign, region, first),
        sign=sign_text(region, first.row, face) if groups else first.row.event,
        events=tuple(dict.fromkeys(one.row.event for one in events if one.key != first.key)),
    )
    if groups:
        card = evolve(card, monster=first.row.monster, name=campaign.monsters[first.row.monster].name)
        card = _follow_sign(context, region, groups, card)
    if found is not Found.NOTHING:
        met = groups if card.met and card.met.group else []
        marks = [_mark(one, card, one.row.event) for one in events]
        marks += [_mark(one, card, "", met=True) for one in met]
        _fill_in(context, region, [*marks, _mark(first, card, card.sign, met=bool(met))])
    return _show(context, card, place)


def _follow_sign(context: Context, region: Region, groups: list[Drawn], card: EncounterCard) -> EncounterCard:
    """A meeting, or what spoor and tracks leave waiting."""
    if card.found in (Found.MONSTER, Found.LAIR):
        members = [member for one in groups for member in one.row.group]
        met = roll_meeting(context, region.meeting, members, in_lair=card.found is Found.LAIR)
        if card.found is Found.LAIR:
            change_watch(context, lair=FoundLair(card.id, card.row, empty=not met.group))
        notes = dict.fromkeys([card.note, *(one.row.event for one in groups)])
        return evolve(card, met=met, note=" ".join(filter(None, notes)))
    if card.found is Found.SPOOR:
        age = context.dice.roll(signs.D6, _("The spoor's age")) if region.spoor_age else None
        waiting = signs.after_spoor(age.total if age else None)
        change_watch(context, waiting=waiting)
        return evolve(card, age_roll=age, next_modifier=waiting.modifier)
    if card.found is Found.TRACKS:
        purpose = _("In secret: are the tracks misread?")
        roll = context.dice.roll(signs.D6, purpose) if region.misread_tracks else None
        misread = roll is not None and signs.is_misread(roll.total)
        change_watch(context, trail=Trail(card.id, card.row, misread))
        return evolve(card, misread_roll=roll, misread=misread)
    return card


def _mark(drawn: Drawn, card: EncounterCard, text: str, met: bool = False) -> Mark:
    first, *others = drawn.row.monsters if met else ("",)
    return Mark(drawn.key, card.face, text, first, tuple(others), drawn.lead, drawn.rolls)


def _fill_in(context: Context, region: Region, marks: list[Mark]) -> None:
    """The guard fills in the cells (W2). An entry keeps its line, and an empty lair who was met there."""
    campaign, survey = context.campaign, survey_of(context, region.id)
    cells = {(mark.row, mark.face): mark for mark in survey.marks}
    for mark in marks:
        old, now = cells.get((mark.row, mark.face)), drawn_before(campaign, region, mark.row)
        seen = old if old and now and not mark.monster and old.monster == now.row.monster else mark
        earlier = [other for other in cells.values() if other.row == mark.row]
        line = earlier[0] if earlier and _has_line(campaign, region, earlier[0]) else mark
        for one in (*earlier, evolve(seen, text=mark.text or (old.text if old else ""))):
            cells[one.row, one.face] = evolve(one, lead=line.lead, rolls=line.rolls)
    campaign.surveys[region.id] = evolve(survey, marks=tuple(cells.values()))


def _has_line(campaign: Campaign, region: Region, mark: Mark) -> bool:
    """Whether the guard's grid still has the row that a mark stands in, or the lead that it stands under."""
    for table in (region, table_at(campaign, region, night=True)):
        if row := table.row((mark.lead or mark.row).removeprefix(row_key(region.id, table.id, ""))):
            return bool(row.table or not mark.lead)
    return False
