"""W17: a plain table becomes a full grid, and a bestiary a region."""

import re
from itertools import pairwise

import pytest
from attrs import evolve

from pyrules import Refusal
from pyrules.content.phrases import BOOKS
from pyrules.content.phrases.data import book, read, texts
from pyrules.content.phrases.shapes import shape_of, shapes
from pyrules.dice import Dice
from pyrules.encounters.grid import range_faults, trackable
from pyrules.encounters.odds import row_odds
from pyrules.model.bestiary import Frequency, Signs
from pyrules.model.regions import COLUMNS, DUNGEON, OUTDOORS, Cell, Column, Region, Row
from pyrules.prep.drafting import draft_monster, draft_region
from pyrules.prep.regions.advice import advice_on
from tests.content.monsters import DRAGON, OOZE, SHARK, STOCK, TROLL, WOLF, bestiary, monster
from tests.importers.importing import bring
from tests.table import put

TABLE = "d8,Encounter\n1,2d4 Goblins\n2,Gray Ooze\n3,Giant Bat\n4,Ghost\n5,Wolf\n6,Bandit\n7,Xyzzy\n8,Troll\n"


def plain(monsters, die=6):
    rows = tuple(Row(f"row{n}", n, n, monster.id) for n, monster in enumerate(monsters, 1))
    return Region("wilds", "Wilds", dice=f"1d{len(rows)}", columns=COLUMNS[die], rows=rows)


def cells(row):
    return [*row.lair, *row.spoor, *row.tracks, *row.traces]


def drafts(subject, seeds=15):
    """Looks and signs from several draws, on the widest die."""
    campaign, told = bestiary(subject).campaign, set()
    for seed in range(seeds):
        (row,) = draft_region(campaign, plain([subject], 10), Dice(seed)).rows
        told |= {cell.text for cell in cells(row)} | {draft_monster(subject, Dice(seed)).looks}
    return told


@pytest.fixture
def game():
    game = bestiary()
    bring(game, TABLE, "wilds.csv")
    return game


def rows(game):
    return game.campaign.regions["wilds"].rows


def test_w17_a_plain_table_keeps_its_dice_and_gets_every_sign_as_a_draft(game):
    region = game.campaign.regions["wilds"]
    assert (region.dice, region.columns, region.rows[0].number) == ("1d8", COLUMNS[6], "2d4")
    assert all(len(cells(row)) == 5 for row in region.rows)
    assert all(cell.text and cell.draft for row in region.rows for cell in cells(row))
    assert sum(not trackable(row) for row in region.rows) == 1


def test_w17_signs_are_drafted_once(game):
    before = rows(game)
    assert game.send("draft-region", {"region": "wilds"}).notice == "Every sign is written already."
    bring(game, TABLE, "wilds.csv")
    assert rows(game) == before


def test_w17_a_monsters_own_signs_come_first():
    signs = Signs(("A bridge.",), ("A goat's bell.",), ("Wet prints.",), ("Moss.", "A tooth."))
    troll = evolve(TROLL, signs=signs)
    (row,) = draft_region(bestiary(troll).campaign, plain([troll]), Dice(1)).rows
    assert [cell.text for cell in cells(row)] == [
        "A bridge.",
        "A goat's bell.",
        "Wet prints.",
        "Moss.",
        "A tooth.",
    ]


def test_w17_what_the_gm_wrote_is_kept_and_so_is_no_trail():
    written = Row("row", 1, 1, WOLF.id, spoor=(Cell("A dead ewe."),), tracks=(Cell(""),))
    region = evolve(plain([WOLF]), rows=(written, Row("event", 2, 2, event="Rain")))
    wolf, event = draft_region(bestiary(WOLF).campaign, region, Dice(1)).rows
    assert (wolf.spoor, wolf.tracks, event) == (written.spoor, written.tracks, region.rows[1])
    assert wolf.lair[0].draft


@pytest.mark.parametrize("column", [Column.LAIR, Column.SPOOR, Column.TRACKS, Column.TRACES])
def test_w17_redrawing_changes_one_cell_and_no_other(game, column):
    for _again in range(6):
        before = [cell for row in rows(game) for cell in cells(row)]
        game.send("redraw-cell", {"region": "wilds", "row": rows(game)[4].id, "column": column})
        after = [cell for row in rows(game) for cell in cells(row)]
        (changed,) = [new for old, new in zip(before, after, strict=True) if old != new]
        assert changed == rows(game)[4].cells(column)[0]
        assert changed.draft
        assert changed.text


def test_w17_redrawing_everything_spares_what_the_gm_wrote(game):
    first, *others = rows(game)
    region = evolve(game.campaign.regions["wilds"], rows=(evolve(first, lair=(Cell("A mill."),)), *others))
    put(game, region).send("draft-region", {"region": "wilds", "again": True})
    assert rows(game)[0].lair == (Cell("A mill."),)
    assert rows(game)[1:] != region.rows[1:]


@pytest.mark.parametrize("where", [{"column": "Monster"}, {"column": "Traces", "index": 2}, {"row": "gone"}])
def test_only_a_sign_in_the_grid_can_be_redrawn(game, where):
    with pytest.raises(Refusal, match="Only a monster's signs"):
        game.send("redraw-cell", {"region": "wilds", "row": rows(game)[0].id, "column": "Lair"} | where)


@pytest.mark.parametrize("shape", shapes())
def test_w17_a_draft_never_names_its_monster(shape):
    for word in read("shapes")[shape]["words"].replace("*", "").split() or ["stone"]:
        told = drafts(monster(word.replace("_", " ").title(), 0.5), seeds=1)
        assert "" not in told
        assert not re.search(
            rf"\b({word.replace('_', '|')})(e?s)?\b|[~{{}}|+]", " ".join(told), re.IGNORECASE
        )


@pytest.mark.parametrize(
    ("subject", "unfitting"),
    [
        (OOZE, r"print|\bpaw|hoof|hair|claw|tooth|\bwing"),
        (SHARK, "print|dust|cobweb|camp fire|moss|burrow|ground"),
        (monster("Wraith"), "print|dropping|blood|smear|scratch|carcass"),
        (monster("Iron Golem"), "dropping|carcass|meal|drool"),
        (monster("Tyrannosaurus Rex"), "stalks|cropped|graz"),
        (monster("Spider", 0), "mule|calf|child"),
        (monster("Fire Beetle", 1), "cinder|scorch|singe|baked|glowing"),
        (monster("Red Dragon Skeleton", 8, "Undead"), "cinder|scorch|singe|baked|glowing"),
        (TROLL, "cinder|scorch|singe|baked|glowing|haystack"),
        (DRAGON, "statue|frozen|frost"),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_w17_a_draft_suits_its_monster(subject, unfitting):
    assert [text for text in drafts(subject) if re.search(unfitting, text, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("fact", "sign"),
    [("It breathes fire.", "scorch"), ("It burrows through the ground.", "spoil"), ("It can fly.", "ledge")],
)
def test_w17_a_draft_shows_what_its_monster_can_do(fact, sign):
    assert sign in " ".join(drafts(monster("Xyzzy", 3, facts=(fact,))))
    assert sign not in " ".join(drafts(monster("Xyzzy", 3)))


@pytest.mark.parametrize(
    ("name", "type", "shape"),
    [
        ("Rat, Giant", "", "rodent"),
        ("Giant Xyzzy", "", "unknown"),
        ("Giant, Hill", "", "giant"),
        ("Elemental, Air (Lesser)", "", "wind"),
        ("Dinosaur, Pterodactyl", "", "winged"),
        ("Wolf Skeleton", "Undead", "skeleton"),
        ("Hound Archon", "Outsider", "celestial"),
        ("Swarm of Rats", "swarm of Tiny beasts", "swarm"),
        ("Sea Horse", "beast", "fish"),
    ],
)
def test_the_body_is_read_from_name_and_type(name, type, shape):
    assert shape_of(monster(name, type=type)).name == shape


def test_every_line_of_stock_is_under_a_key_that_something_uses():
    keys = {key for shape in shapes().values() for key in shape.keys} | {f"with-{t}" for t in read("traits")}
    assert {key for name in BOOKS if name != "names" for key in book(name)} <= keys


@pytest.mark.parametrize("die", COLUMNS)
@pytest.mark.parametrize("kind", ["mixed", "Goblin", "Shark", "Ghost", "Slime", "Xyzzy"])
def test_w10_w17_drafts_follow_the_advice_even_when_twenty_monsters_are_alike(kind, die):
    alike = [monster(f"{kind} {n}") for n in range(20)]
    monsters = [*STOCK, monster("Bat"), monster("Ghost")] if kind == "mixed" else alike
    campaign = bestiary(*monsters).campaign
    for seed in range(3):
        assert advice_on(campaign, draft_region(campaign, plain(monsters, die), Dice(seed))) == []


def test_drafted_looks_and_rumors_fill_only_what_is_empty():
    drafted = draft_monster(evolve(WOLF, looks="Grey."), Dice(1))
    assert (drafted.looks, drafted.guessed) == ("Grey.", ("icon", "rumors"))
    assert sorted(rumor.true for rumor in drafted.rumors) == [False, False, True, True]
    assert draft_monster(evolve(WOLF, edited=("rumors",)), Dice(1)).rumors == ()


def built(*monsters, **args):
    game = bestiary(*monsters)
    game.send("build-region", {"name": "Wilds"} | args)
    return game.campaign, game.campaign.regions["wilds"]


@pytest.mark.parametrize("dice", ["2d6", "1d8+1d12", "1d20", "1d100"])
def test_w1_w17_a_built_region_puts_commoner_monsters_on_likelier_rows(dice):
    order = [Frequency.COMMON, Frequency.UNCOMMON, Frequency.RARE, Frequency.VERY_RARE]
    monsters = [monster(f"Thing {n}", 2, territory="Hills", frequency=order[n % 4]) for n in range(11)]
    campaign, region = built(*monsters, territory="hills", dice=dice)
    odds = row_odds(region)
    chances = [
        [odds[r.id] for r in region.rows if campaign.monsters[r.monster].frequency is f] for f in order
    ]
    assert all(min(commoner) >= max(rarer) for commoner, rarer in pairwise(chances))
    assert min(chances[0]) > max(chances[-1])
    assert (len(region.rows), range_faults(region), advice_on(campaign, region)) == (11, [], [])


def test_a_built_region_takes_monsters_by_territory_and_threat():
    woodland = [monster("Boar", 2, territory="Oak woods"), monster("Treant", 9, territory="Forest")]
    others = [monster("Rat", 1, territory="Any"), monster("Hermit", 1, territory="Forest", npc=True), SHARK]
    _campaign, region = built(*woodland, *others, WOLF, territory="forest", low="1", high="5")
    assert ({row.monster for row in region.rows}, region.meeting) == ({"boar", "rat"}, OUTDOORS)
    assert range_faults(region) == []
    assert built(OOZE, territory="caves")[1].meeting == DUNGEON


def test_a_region_is_not_built_from_nothing():
    with pytest.raises(Refusal, match="No monster in the bestiary"):
        built(WOLF, territory="desert")


def test_every_wording_of_the_stock_has_the_right_articles():
    wordings = [text for name in BOOKS for text in texts(name, *book(name))]
    assert [text for text in wordings if re.search(r"\b[Aa] [aeiou]|\b[Aa]n [^aeiouh]|  ", text)] == []
