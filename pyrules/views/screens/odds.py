"""Exact odds: a check's six outcomes, and what a region's table gives in the long run."""

from attrs import frozen

from pyrules.encounters.grid import span
from pyrules.engine.state import Campaign
from pyrules.errors import Refusal
from pyrules.i18n import N_, _
from pyrules.model.regions import Region, Row
from pyrules.views.chances import Chance, difficulties_when, outcomes
from pyrules.views.context import ViewContext
from pyrules.views.render import render
from pyrules.views.search import monster_name

POLICIES = {"ignore": N_("Ignores tracks"), "follow": N_("Follows tracks"), "divert": N_("Turns away")}


@frozen
class RowOdds:
    label: str
    rolled: Chance
    met: Chance


@frozen
class TableOdds:
    first_roll: Chance
    long_run: list[tuple[str, Chance]]
    rows: list[RowOdds]


def _label(campaign: Campaign, row: Row, cleared: tuple[str, ...]) -> str:
    label = f"{span(row)} · {monster_name(campaign, row.monster) or row.event[:40] or _('Nothing')}"
    return _("{row} (cleared)", row=label) if row.id in cleared else label


def _table(campaign: Campaign, region: Region, policy: str) -> TableOdds:
    from pyrules.encounters.odds import region_odds, row_odds

    cleared = campaign.cleared(region.id)
    odds, rolled = {one: region_odds(region, one, cleared) for one in POLICIES}, row_odds(region)
    met = odds[policy].monsters
    return TableOdds(
        Chance(odds[policy].first_roll),
        [(_(name), Chance(odds[one].long_run)) for one, name in POLICIES.items()],
        [
            RowOdds(_label(campaign, row, cleared), Chance(rolled[row.id]), Chance(met[row.id]))
            for row in sorted(region.rows, key=lambda row: row.low)
        ],
    )


def draw(view: ViewContext) -> str:
    campaign, ruleset = view.campaign, view.campaign.settings.ruleset
    regions = sorted(campaign.regions.values(), key=lambda region: region.name.casefold())
    region = campaign.regions.get(view.text("region", campaign.watch.region)) or next(iter(regions), None)
    policy = view.text("tracks") if view.text("tracks") in POLICIES else "ignore"
    table, fault = None, ""
    try:
        table = _table(campaign, region, policy) if region else None
    except Refusal as refusal:
        fault = str(refusal)
    modifier, difficulty = view.number("modifier", 1), view.number("difficulty", 3)
    advantage = view.place.get("advantage") is True
    difficulties = difficulties_when(famous=advantage)
    return render(
        "odds.html",
        view=view,
        ruleset=ruleset,
        check={"modifier": modifier, "difficulty": difficulty, "advantage": advantage},
        odds=outcomes(ruleset, modifier, difficulty, advantage),
        difficulties=difficulties,
        scholars=[
            (
                one.name,
                [
                    outcomes(ruleset, one.int_modifier, hard, advantage).success
                    for hard in difficulties.values()
                ],
            )
            for one in campaign.party
            if one.monster_lore
        ],
        regions=regions,
        region=region,
        policies=[(one, _(name)) for one, name in POLICIES.items()],
        policy=policy,
        table=table,
        fault=fault,
    )
