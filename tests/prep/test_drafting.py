"""W17: a plain table becomes a full grid, and a bestiary a region."""

import re
from itertools import chain, pairwise

import pytest
from attrs import astuple, evolve

from pyrules import Refusal
from pyrules.content.phrases import BOOKS
from pyrules.content.phrases.data import book, read, texts
from pyrules.content.phrases.power_signs import powers_of
from pyrules.content.phrases.shapes import shape_of, shapes
from pyrules.dice import Dice
from pyrules.encounters.grid import range_faults, sign_text, trackable
from pyrules.encounters.odds import row_odds
from pyrules.model.bestiary import Frequency, Signs, Stats
from pyrules.model.meetings import DUNGEON, OUTDOORS
from pyrules.model.regions import COLUMNS, Cell, Column, Member, Region, Row
from pyrules.prep.drafting import draft_monster, draft_region
from tests.content.monsters import DRAGON, OOZE, PUBLISHED, SHARK, TROLL, WOLF, bestiary, monster
from tests.importers.importing import bring
from tests.table import put

TABLE = "d8,Encounter\n1,2d4 Goblins\n2,Gray Ooze\n3,Giant Bat\n4,Ghost\n5,Wolf\n6,Bandit\n7,Xyzzy\n8,Troll\n"


def plain(monsters, die=6):
    rows = tuple(Row(f"row{n}", n, n, (Member(monster.id),)) for n, monster in enumerate(monsters, 1))
    return Region("wilds", "Wilds", dice=f"1d{len(rows)}", columns=COLUMNS[die], rows=rows)


def cells(row):
    return [*row.lair, *row.spoor, *row.tracks, *row.traces]


def drafts(subject, seeds=15):
    """Looks and signs from several draws of the phrases, with no classic."""
    drawn = [draft_monster(evolve(subject, edited=("classic",)), Dice(seed)) for seed in range(seeds)]
    return {text for one in drawn for text in (one.looks, one.glimpse, *chain(*astuple(one.signs)))}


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
    assert all(trackable(row) != game.campaign.monsters[row.monster].untrackable for row in region.rows)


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
    written = Row("row", 1, 1, (Member(WOLF.id),), spoor=(Cell("A dead ewe."),), tracks=(Cell(""),))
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
    assert rows(game)[6] != region.rows[6]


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
    [
        ("It breathes fire.", "scorch"),
        ("It burrows through the ground.", "spoil"),
        ("It can fly.", "from above"),
    ],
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
    keys = {key for shape in shapes().values() for key in shape.keys}
    assert {
        key for name in BOOKS if name not in ("names", "glimpses", "remnants", "lies") for key in book(name)
    } <= keys


@pytest.mark.parametrize("die", COLUMNS)
@pytest.mark.parametrize("kind", ["Goblin", "Shark", "Ghost", "Slime", "Xyzzy"])
def test_w10_w11_every_column_shows_a_sign_and_every_monster_has_two_traces(kind, die):
    monsters = [*PUBLISHED, *(monster(f"Qu{letter} {kind}") for letter in "abcdefghijklm")]
    region = draft_region(bestiary(*monsters).campaign, plain(monsters, die), Dice(1))
    for row in region.rows:
        columns = {region.columns[face - 1] for face in range(3, die + 1) if not sign_text(region, row, face)}
        assert columns == (set() if trackable(row) else {Column.TRACKS})
        assert len({cell.text for cell in row.traces}) == 2


def test_w10_a_few_home_made_monsters_are_untrackable_and_not_just_those_with_no_body():
    def share(name):
        return sum(draft_monster(monster(name), Dice(seed)).untrackable for seed in range(120)) / 120

    assert 0 < share("Qua Boar") < 0.2 < share("Qua Ghost") < 0.8


def test_l23_what_a_monster_fears_or_resists_shows_in_no_sign():
    facts = ("It is immune to fire.", "Sunlight burns it.", "Its wounds close, unless it is hurt by acid.")
    assert powers_of(monster("Xyzzy", facts=facts)) == ("regenerates",)


def test_a_swimmer_that_cannot_walk_leaves_no_prints():
    eel = monster("Xyzzy", 3, "Plant", stats=Stats(speed="walk 5 ft., swim 40 ft."))
    assert not re.search("print|furrow|seedling|soil", " ".join(drafts(eel)))
    assert draft_monster(eel, Dice(1)).territory == "Seas and rivers"


def test_drafted_looks_and_rumors_fill_only_what_is_empty():
    drafted = draft_monster(evolve(WOLF, looks="Grey."), Dice(1))
    assert (drafted.looks, drafted.territory) == ("Grey.", WOLF.territory)
    assert {"icon", "rumors", "lair"} <= {*drafted.guessed} and "looks" not in drafted.guessed
    home_made = draft_monster(monster("Xyzzy"), Dice(1))
    assert sorted(rumor.true for rumor in home_made.rumors) == [False, False, True, True]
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
    assert (len(region.rows), range_faults(region)) == (11, [])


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
