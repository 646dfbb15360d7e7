"""Choosing which classic fills a monster's blanks (L24)."""

from attrs import evolve, frozen

from pyrules.content import classics
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.prep import forms
from pyrules.prep.drafting import draft_monster, save_monster
from pyrules.prep.drafting.fields import undrafted, without_habits
from pyrules.prep.merge import claim


@frozen
class ChooseClassic(Command):
    """A blank `classic` chooses none. The monster's drafts are drawn again, and what the GM wrote stays."""

    id: str
    classic: str = ""

    def run(self, context: Context) -> None:
        old = context.campaign.monsters.need(self.id)
        name = forms.short(self.classic, _("The name"))
        classic = classics.find(name)
        if name and not classic:
            raise Refusal(_("No classic is called “{name}”. Choose one from the list, or none.", name=name))
        chosen = classic.name if classic else ""
        blank = (
            old
            if chosen == old.classic and old.drafted
            else undrafted(evolve(old, facts=without_habits(old)))
        )
        monster = claim(evolve(blank, classic=chosen), "classic")
        save_monster(context.campaign, draft_monster(monster, context.dice))
        context.summary = _("Edited {name}", name=old.name)
