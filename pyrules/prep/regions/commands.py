"""A region's dice and options."""

from attrs import evolve, frozen

from pyrules.dice import parse
from pyrules.encounters.grid import range_faults
from pyrules.encounters.tables import need_table
from pyrules.engine.command import Command, Confirm, Context
from pyrules.errors import Refusal
from pyrules.i18n import N_, _, ngettext
from pyrules.model.meetings import DUNGEON, OUTDOORS, SHADOWDARK, UNITS, ReactionScale
from pyrules.model.regions import COLUMNS, Column, Table
from pyrules.prep import forms
from pyrules.prep.regions.grid import moved_marks, save_edit
from pyrules.prep.regions.layout import spread

MEETINGS = {N_("Dungeon"): DUNGEON, N_("Outdoors"): OUTDOORS, N_("Shadowdark"): SHADOWDARK}  # W16
MOST_TURNS = 1000


def _save(context: Context, region: Table) -> None:
    save_edit(context, region)
    context.summary = _("Edited {name}", name=region.name)


@frozen
class EditRegion(Command):
    """A field that is not sent stays as it is. New dice that don't fit the rows share out their totals."""

    id: str
    name: str | None = None
    about: str | None = None
    dice: str | None = None
    spoor_age: bool | None = None
    misread_tracks: bool | None = None
    chance: int | None = None
    every_turns: int | None = None
    folder: str | None = None
    night: str | None = None  # a table's id, or blank for none

    def run(self, context: Context) -> None:
        old = need_table(context.campaign, self.id)
        readers: forms.Readers = {
            "name": forms.name,
            "about": lambda text: forms.line(text, _("The description")),
            "dice": forms.row_dice,
            "spoor_age": bool,
            "misread_tracks": bool,
            "chance": lambda number: forms.between(number, _("The chance of a check"), 0, 6),
            "every_turns": lambda number: forms.between(number, _("Turns between checks"), 0, MOST_TURNS),
            "folder": lambda text: forms.short(text, _("The folder")),
            "night": lambda id: "" if id in ("", old.id) else need_table(context.campaign, id).id,
        }
        changes = forms.given(self, readers)
        if not all(hasattr(old, name) for name in changes):
            raise Refusal(_("{name} is a sub-table. Set that in the region that uses it.", name=old.name))
        region = evolve(old, **changes)
        if region.dice != old.dice and region.rows and not _fits(region):
            region = spread(region)
            context.notice = _("The rows now share out the totals of {dice}.", dice=region.dice)
        _save(context, region)


def _fits(region: Table) -> bool:
    totals = parse(region.dice).totals
    rolled = all(row.low <= totals[-1] and row.high >= totals[0] for row in region.rows)
    return rolled and not range_faults(region)


@frozen
class EditMeeting(Command):
    """Surprise, distance, reaction and activity (W16), from a preset or field by field."""

    id: str
    preset: str = ""
    party_surprised: int | None = None
    monsters_surprised: int | None = None
    distance: str | None = None
    surprised_distance: str | None = None
    unit: str | None = None
    reaction: str | None = None
    reaction_scale: ReactionScale | None = None
    ranges: bool | None = None
    activity: bool | None = None

    def run(self, context: Context) -> None:
        region = context.campaign.regions.need(self.id)
        readers: forms.Readers = {
            "party_surprised": lambda number: forms.between(number, _("Surprise"), 0, 6),
            "monsters_surprised": lambda number: forms.between(number, _("Surprise"), 0, 6),
            "distance": _distance,
            "surprised_distance": _distance,
            "unit": _unit,
            "reaction": forms.dice,
            "reaction_scale": ReactionScale,
            "ranges": bool,
            "activity": bool,
        }
        meeting = forms.one_of(self.preset, MEETINGS) if self.preset else region.meeting
        if self.ranges is not None and self.ranges != meeting.ranges:  # each way has its own dice
            usual = SHADOWDARK if self.ranges else DUNGEON
            meeting = evolve(meeting, distance=usual.distance, surprised_distance=usual.surprised_distance)
        if self.preset and meeting is SHADOWDARK and not region.chance:
            region = evolve(region, chance=1, every_turns=region.every_turns or 3)
            context.notice = ngettext(
                "Checks are now 1 in 6, every {count} Turn.",
                "Checks are now 1 in 6, every {count} Turns.",
                region.every_turns,
            )
        _save(context, evolve(region, meeting=evolve(meeting, **forms.given(self, readers))))


def _unit(text: str) -> str:
    """A known unit's key, in whatever language it was typed, or else the GM's own word."""
    word = forms.short(text, _("The unit"))
    return next((key for key, label in UNITS.items() if word == _(label)), word)


def _distance(text: str) -> str:
    if parse(text).totals[0] < 0:
        raise Refusal(_("“{text}” can give a distance below zero.", text=text))
    return forms.dice(text)


@frozen
class SetColumns(Command):
    """The distinct die (W11): a d6, d8 or d10 with its usual columns, or the GM's own for each face."""

    id: str
    die: int = 6
    columns: tuple[Column, ...] = ()
    sure: bool = False

    def run(self, context: Context) -> None:
        old = need_table(context.campaign, self.id)
        columns = self.columns or COLUMNS.get(self.die, ())
        if len(columns) not in COLUMNS:
            raise Refusal(_("The distinct die is a d6, a d8 or a d10."))
        if columns[0] is not Column.MONSTER:
            raise Refusal(_("The first column must be Monster, since spoor and tracks lead towards it."))
        region = evolve(old, columns=columns)
        marks = context.campaign.surveys[old.id].marks if old.id in context.campaign.surveys else ()
        if len(moved_marks(marks, old, region)) < len(marks) and not self.sure:
            raise Confirm(
                _("The guard has filled in cells of a column that would go. They go with it."),
                (_("Change the columns"), evolve(self, sure=True)),
            )
        _save(context, region)


@frozen
class BindScene(Command):
    """A Foundry scene belongs to one region at most."""

    region: str
    scene: str
    bound: bool = True

    def run(self, context: Context) -> None:
        regions = context.campaign.regions
        name = regions.need(self.region).name
        if not (scene := forms.short(self.scene, _("The scene"))):
            raise Refusal(_("Open a scene first."))
        for region in list(regions.values()):
            scenes = [other for other in region.scenes if other != scene]
            if region.id == self.region:
                regions[region.id] = evolve(region, scenes=(*scenes, scene) if self.bound else tuple(scenes))
            elif self.bound and scene in region.scenes:
                regions[region.id] = evolve(region, scenes=tuple(scenes))
        context.summary = context.notice = (
            _("Bound a scene to {name}", name=name)
            if self.bound
            else _("Unbound a scene from {name}", name=name)
        )
