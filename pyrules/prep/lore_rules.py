"""Choosing the lore ruleset (C6), and editing its dice (C2)."""

from attrs import evolve, frozen

from pyrules.dice import parse
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.rulesets import RULESETS, rules_of
from pyrules.lore.rulesets.own import OwnRules, RollUnder, Shadowdark
from pyrules.model.bestiary import Frequency
from pyrules.model.checks import PRESETS
from pyrules.model.party import skill_name
from pyrules.prep import forms

MOST_TARGET = 1000
MOST_CHECK_DICE = 10
MOST_CHECK_FACES = 100


@frozen
class EditRuleset(Command):
    """A preset of the house dice, or field by field. Advantage follows new dice, unless it is given."""

    preset: str = ""
    dice: str | None = None
    advantage: str | None = None
    target: int | None = None
    band: int | None = None

    def run(self, context: Context) -> None:
        settings = context.campaign.settings
        readers: forms.Readers = {
            "dice": _check_dice,
            "advantage": _check_dice,
            "target": _target,
            "band": lambda number: forms.between(number, _("The band"), 1, MOST_TARGET),
        }
        ruleset = forms.one_of(self.preset, PRESETS) if self.preset else settings.ruleset
        changes = forms.given(self, readers)
        if changes.get("dice", ruleset.dice) != ruleset.dice:
            changes.setdefault("advantage", "")
        context.campaign.settings = evolve(settings, ruleset=evolve(ruleset, **changes))
        context.summary = _("Changed the dice for checks")


@frozen
class ChooseRules(Command):
    """Choose the lore ruleset, by its key. Notes and attempts stay."""

    rules: str

    def run(self, context: Context) -> None:
        name = forms.one_of(self.rules, RULESETS).name
        context.campaign.settings = evolve(context.campaign.settings, lore_rules=self.rules)
        context.summary = _("Lore rules: {name}", name=_(name))


@frozen
class SetUp(Command):
    """Answer a new campaign's question. The lists are of characters' ids; what is not sent stays as it is."""

    rules: str = ""
    monster_lore: tuple[str, ...] | None = None
    can_track: tuple[str, ...] | None = None

    def run(self, context: Context) -> None:
        campaign = context.campaign
        ChooseRules(self.rules or campaign.settings.lore_rules).run(context)
        campaign.settings = evolve(campaign.settings, set_up=True)
        for id in (*(self.monster_lore or ()), *(self.can_track or ())):
            campaign.characters.need(id)
        for one in campaign.party:
            lore = (
                one.monster_lore
                if self.monster_lore is None
                else (one.monster_lore or 1) * (one.id in self.monster_lore)
            )
            tracks = one.can_track if self.can_track is None else one.id in self.can_track
            campaign.characters[one.id] = evolve(one, monster_lore=lore, can_track=tracks)


@frozen
class EditOwnRules(Command):
    """Make the lore check the GM's own, starting from the preset in use. `target` is that of `frequency`."""

    skill: str | None = None
    dice: str | None = None
    rolls_under: bool | None = None
    needs_lore: bool | None = None
    frequency: Frequency | None = None
    target: int | None = None

    def run(self, context: Context) -> None:
        settings, rules = context.campaign.settings, rules_of(context.campaign)
        form = rules.form if isinstance(rules, OwnRules) else settings.own_check
        readers: forms.Readers = {
            "skill": lambda text: skill_name(forms.name(text)),
            "dice": _check_dice,
            "rolls_under": bool,
            "needs_lore": bool,
        }
        if self.rolls_under not in (None, form.rolls_under):  # the old targets would mean the opposite
            form = evolve(form, targets=(RollUnder if self.rolls_under else Shadowdark).form.targets)
        form = evolve(form, **forms.given(self, readers))
        if self.target is not None:
            targets = zip(Frequency, form.targets, strict=True)
            target = _target(self.target)
            form = evolve(
                form, targets=tuple(target if self.frequency in (None, one) else old for one, old in targets)
            )
        context.campaign.settings = evolve(settings, lore_rules=OwnRules.key, own_check=form)
        context.summary = _("Changed the lore check")


def _target(number: int) -> int:
    return forms.between(number, _("The target"), -MOST_TARGET, MOST_TARGET)


def _check_dice(text: str) -> str:
    """Few enough that their exact odds come at once."""
    faces = parse(text).faces
    if len(faces) > MOST_CHECK_DICE or max(faces, default=0) > MOST_CHECK_FACES:
        raise Refusal(
            _(
                "A check rolls at most {dice} dice of {faces} faces.",
                dice=MOST_CHECK_DICE,
                faces=MOST_CHECK_FACES,
            )
        )
    return forms.rolled_dice(text)
