"""Changing or removing many monsters at once."""

from itertools import islice
from typing import NamedTuple

from attrs import asdict, evolve, frozen

from pyrules.encounters.tables import all_tables
from pyrules.engine.codec import decode, encode
from pyrules.engine.command import Command, Confirm, Context
from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.model.bestiary import Frequency, Monster, Sets
from pyrules.prep import forms
from pyrules.prep.bestiary.monsters import FIELDS, rewrite
from pyrules.prep.bestiary.search import EVERY_MONSTER, Search
from pyrules.prep.long_work import each, work
from pyrules.prep.regions.grid import remove_from_grids
from pyrules.prep.regions.references import forget_monsters, local_warning

MOST_WARNINGS = 3


@frozen
class _BulkForm(Command):
    """Both buttons send the whole form. It is about `ids`, or `everything` that the search finds."""

    ids: tuple[str, ...] = ()
    everything: bool = False
    search: Search = EVERY_MONSTER
    frequency: str = ""
    type: str = ""
    territory: str = ""
    famous: str = ""
    npc: str = ""
    sets: str = ""

    def chosen(self, context: Context) -> list[str]:
        found = [entry.id for entry in self.search.found(context.campaign)] if self.everything else self.ids
        if not found:
            raise Refusal(_("Tick some monsters first."))
        return list(dict.fromkeys(found))


@frozen
class EditMonsters(_BulkForm):
    """A field left blank stays as it is. `famous` and `npc` are "yes" or "no"."""

    def run(self, context: Context) -> None:
        yes_no = {"yes": True, "no": False}
        readers: forms.Readers = {
            "frequency": lambda text: forms.one_of(text, {str(each): each for each in Frequency}),
            "sets": lambda text: forms.one_of(text, {str(each): each for each in Sets}),
            "famous": lambda text: forms.one_of(text, yes_no),
            "npc": lambda text: forms.one_of(text, yes_no),
            "type": FIELDS["type"],
            "territory": FIELDS["territory"],
        }
        changes = forms.given(self, {name: readers[name] for name in readers if getattr(self, name).strip()})
        campaign, ids = context.campaign, self.chosen(context)
        if not changes:
            raise Refusal(_("Choose something to change."))

        def edited(id: str) -> _Edit:
            text = encode(rewrite(campaign.monsters.need(id), changes))
            return _Edit(campaign.monsters.texts[id], text, decode(text, Monster))

        def save(context: Context, edits: list[_Edit]) -> None:
            """A monster that was changed or removed between the steps is taken as it is now."""
            texts = campaign.monsters.texts
            left = [(id, edit) for id, edit in zip(ids, edits, strict=True) if id in texts]
            _save(
                context,
                [edit if edit.before == texts[id] else edited(id) for id, edit in left],
                warn="frequency" in changes,
            )

        work(context, f"edit {context.id}", each(edited, ids), save)


class _Edit(NamedTuple):
    before: str
    after: str
    monster: Monster


def _save(context: Context, edits: list[_Edit], warn: bool) -> None:
    context.campaign.overwrite({f"monsters/{edit.monster.id}": edit.after for edit in edits})
    monsters = [edit.monster for edit in edits]
    context.summary = _("Edited {monsters}", monsters=_counted(monsters))
    warnings = filter(None, (local_warning(context.campaign, monster) for monster in monsters if warn))
    context.notice = " ".join([f"{context.summary}.", *islice(warnings, MOST_WARNINGS)])


@frozen
class RemoveMonsters(_BulkForm):
    sure: bool = False

    def run(self, context: Context) -> None:
        campaign = context.campaign
        ids = set(self.chosen(context))
        counted = _counted([campaign.monsters.need(id) for id in ids])
        tables = all_tables(campaign)
        regions = sorted(
            table.name for table in tables if any(ids.intersection(row.monsters) for row in table.rows)
        )
        if not self.sure:
            question = [_("Remove {monsters} from the bestiary?", monsters=counted)]
            if regions:
                names = ", ".join(regions[:10]) + ("…" if len(regions) > 10 else "")
                question.append(_("Rows go from {regions}, and from the guard's grid.", regions=names))
            if any(id in campaign.acquaintances for id in ids):
                question.append(_("What the players have noted stays in their field guides."))
            if any(token.disguise in ids for token in campaign.tokens.values()):
                question.append(_("A token will lose its disguise."))
            raise Confirm(" ".join(question), (_("Remove"), evolve(self, sure=True)))
        remove_from_grids(context, ids)
        forget_monsters(context, ids)
        context.summary = _("Removed {monsters}", monsters=counted)
        context.go = {"screen": "bestiary", **asdict(self.search)}


def _counted(monsters: list[Monster]) -> str:
    return (
        monsters[0].name
        if len(monsters) == 1
        else ngettext("{count} monster", "{count} monsters", len(monsters))
    )
