"""A new region from the bestiary."""

from itertools import accumulate, pairwise

from attrs import evolve, frozen

from pyrules.content.phrases.places import ANYWHERE, places_in
from pyrules.content.phrases.words import SMALL_WORDS, forms_in, words_in
from pyrules.dice import parse
from pyrules.encounters.tables import tables_mentioning
from pyrules.engine.command import Command, Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.model.bestiary import Frequency, Monster
from pyrules.model.meetings import DUNGEON, OUTDOORS
from pyrules.model.regions import COLUMNS, Member, Region, Row
from pyrules.prep import forms
from pyrules.prep.bestiary.search import Search
from pyrules.prep.drafting.grids import draft_region

MOST_MONSTERS = 20
INDOORS = frozenset(("underground", "ruins", "town"))
SHARES = {Frequency.COMMON: 8, Frequency.UNCOMMON: 4, Frequency.RARE: 2}  # the rest have one share


def _share(monster: Monster) -> int:
    return SHARES.get(monster.frequency, 1)


def _rarity(monster: Monster) -> tuple[int, float]:
    """Among equals, the weaker counts as commoner."""
    return -_share(monster), monster.threat or 0


def _spans(dice: str, monsters: list[Monster]) -> list[tuple[int, int]]:
    """One total each. Spare totals are shared evenly on a curve, and by Frequency on a single die."""
    notation = parse(dice)
    totals, spare = notation.totals, len(notation.totals) - len(monsters)
    shares = [_share(monster) if len(notation.faces) == 1 else 1 for monster in monsters]
    starts = [at + spare * so_far // sum(shares) for at, so_far in enumerate(accumulate(shares, initial=0))]
    return [(totals[start], totals[end - 1]) for start, end in pairwise(starts)]


def _with_monsters(region: Region, monsters: list[Monster]) -> Region:
    """The commonest monster takes the likeliest row, and so on down."""
    from pyrules.encounters.odds import row_odds  # icepool is slow to import

    odds = row_odds(region)
    rows = [
        evolve(row, group=(Member(monster.id),), clearable=monster.clearable)
        for row, monster in zip(sorted(region.rows, key=lambda row: -odds[row.id]), monsters, strict=True)
    ]
    return evolve(region, rows=tuple(sorted(rows, key=lambda row: row.low)))


@frozen
class BuildRegion(Command):
    """Monsters of a Territory and a range of Threat, with commoner ones on likelier rows."""

    name: str = ""
    territory: str = ""
    low: str = ""
    high: str = ""
    dice: str = "2d6"
    die: int = 6

    def run(self, context: Context) -> None:
        dice, territory = forms.row_dice(self.dice), forms.short(self.territory, _("Territory"))
        if self.die not in COLUMNS:
            raise Refusal(_("The distinct die is a d6, a d8 or a d10."))
        name = forms.name(self.name.strip() or territory[:1].upper() + territory[1:] or _("New region"))
        monsters = sorted(self._chosen(context, min(MOST_MONSTERS, len(parse(dice).totals))), key=_rarity)
        region = Region(
            context.campaign.regions.free_id(name),
            name,
            dice=dice,
            columns=COLUMNS[self.die],
            rows=tuple(Row(context.new_id(), low, high) for low, high in _spans(dice, monsters)),
            meeting=OUTDOORS if places_in(territory) - INDOORS else DUNGEON,
        )
        context.campaign.regions[region.id] = draft_region(
            context.campaign, _with_monsters(region, monsters), context.dice
        )
        context.summary = _("Added the region {name}", name=name)
        context.go = {"screen": "region", "id": region.id}

    def _chosen(self, context: Context, count: int) -> list[Monster]:
        """Natives first, then those that live anywhere. NPCs are left out, and Locals stay at home."""
        campaign = context.campaign
        for bound in (self.low, self.high):
            forms.threat(bound)
        found = [entry.id for entry in Search(low=self.low, high=self.high).found(campaign)]
        words, places = set(words_in(self.territory)) - SMALL_WORDS, places_in(self.territory)
        natives: list[Monster] = []
        wanderers: list[Monster] = []
        for id in context.dice.sample(found, len(found)):
            monster = campaign.monsters[id]
            if monster.classic and any(monster.classic == other.classic for other in natives):
                continue  # one age of a dragon is enough
            if monster.npc or (monster.frequency is Frequency.LOCAL and tables_mentioning(campaign, id)):
                continue
            lives_in = places_in(monster.territory)
            if places & lives_in or all(forms_in(word) & forms_in(monster.territory) for word in words):
                natives.append(monster)
            elif lives_in == {ANYWHERE}:
                wanderers.append(monster)
            if len(natives) == count:
                break
        if not natives and not wanderers:
            raise Refusal(_("No monster in the bestiary has that Territory and Threat."))
        return (natives + wanderers)[:count]
