"""The campaign's settings."""

import re

from attrs import evolve, frozen

from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.prep import forms
from pyrules.prep.field_map import MAPPABLE

LONGEST_TURN = 7 * 24 * 60  # minutes


@frozen
class EditSettings(Command):
    """A field that is not sent stays as it is."""

    name: str | None = None
    famous_level_check: bool | None = None
    physical_dice: bool | None = None
    turn_minutes: int | None = None

    def run(self, context: Context) -> None:
        changes = forms.given(self, {"name": forms.name, "famous_level_check": bool, "physical_dice": bool})
        if self.turn_minutes is not None:
            changes["turn_seconds"] = 60 * forms.between(self.turn_minutes, _("Minutes"), 1, LONGEST_TURN)
        context.campaign.settings = evolve(context.campaign.settings, **changes)
        context.summary = _("Changed the settings")


@frozen
class MapField(Command):
    """Where the game system keeps one field. A blank path goes back to our own."""

    field: str
    path: str

    def run(self, context: Context) -> None:
        label = forms.one_of(self.field, MAPPABLE)
        path = re.sub(r"^@?(?:actor\.)?(?:system\.|data\.)?", "", forms.short(self.path, _("The path")))
        if path and not re.fullmatch(r"[\w-]+(?:\.[\w-]+)*", path):
            raise Refusal(
                _("“{path}” is not a data path. Write one like system.details.level.", path=self.path)
            )
        settings = context.campaign.settings
        mapped = {**dict(settings.field_map), self.field: path and f"system.{path}"}
        field_map = tuple((field, path) for field, path in sorted(mapped.items()) if path)
        context.campaign.settings = evolve(settings, field_map=field_map)
        context.summary = _("Mapped the field “{label}”", label=_(label))
