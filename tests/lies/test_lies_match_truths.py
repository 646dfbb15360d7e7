"""L19: across a bestiary, lies come from the same sentences as truths, and in the same language."""

import pytest
from attrs import evolve

from bench.classifier import rates
from bench.lore import PIECES, SAMPLES, pools
from pyrules import Game
from pyrules.content import classics
from pyrules.content.phrases.facts import is_plain, power_of
from pyrules.dice import Dice
from pyrules.engine.command import Context
from pyrules.lore.hearsay import hear, pool
from pyrules.lore.lies import is_false, make_lies
from pyrules.lore.lies.teller import SAMPLE
from pyrules.model.bestiary import BASICS, Monster, Piece
from pyrules.prep.drafting import draft_monster
from pyrules.systems.stat_blocks import read_stat_block
from pyrules.text.names import slug


def monster(name, **more):
    return Monster(slug(name), name, **more)


def drafted(name, **raw):
    return draft_monster(read_stat_block(monster(name, guessed=("frequency",)), raw), Dice(1))


def campaign_of(*monsters, starter=False):
    campaign = Game.new(starter=starter, seed=1).campaign
    campaign.monsters.update((one.id, one) for one in monsters)
    return campaign


def lies(campaign, subject, piece, seeds=10):
    return {lie for seed in range(seeds) for lie in make_lies(campaign, subject, piece, 3, Dice(seed))}


def test_the_classifier_finds_a_tell_and_nothing_where_there_is_none():
    assert rates([("dull", ("odd", "wild", "grim"))] * 20) == (1, 1)
    assert rates([("same", ("same",) * 3)] * 20) == (0.25, 0.5)


@pytest.mark.parametrize("piece", PIECES)
def test_l19_counting_words_does_not_find_the_starters_truths(piece):
    assert rates([told[1:] for told in pools(Game.new(seed=1).campaign, piece)])[0] <= 0.6


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the sample files are not beside the checkout")
def test_l19_l22_the_fifth_edition_sample_paralyses_and_its_lies_hide():
    game = Game.new(starter=False, seed=1)
    game.import_file(next(SAMPLES.glob("bestiary-5e*")))
    campaign = game.campaign
    paralysers = {"ghoul", "ghast", "lich", "chuul", "giant-spider", "giant-wasp", "phase-spider"}
    assert all(any("paralyse its prey" in fact for fact in campaign.monsters[id].facts) for id in paralysers)
    assert rates([told[1:] for told in pools(campaign, Piece.FACT)])[0] <= 0.6


@pytest.mark.parametrize(("ability", "plain"), [("Darkvision", True), ("Paralysis", False)])
def test_l19_a_dull_truth_has_dull_lies(ability, plain):
    grub = drafted("Grub", abilities=ability)
    told = lies(campaign_of(grub), grub, Piece.FACT)
    assert all(power_of(lie) and is_plain(lie) == plain for lie in told)


@pytest.mark.parametrize(
    ("text", "lie"),
    [
        ("Some of the old ones regenerate, if fed.", "Its wounds close as it fights."),
        ("While submerged it is immune to fire.", "It is immune to fire and cold."),
        ("It takes half damage from piercing weapons by night.", "It resists stabs."),
        ("Some of the old ones regenerate, if fed.", "Its flesh knits together as you watch, and heals."),
    ],
)
def test_l19_a_lie_is_checked_against_all_of_the_text(text, lie):
    plain, kin = (drafted("Glub", actions="Bite. It bites.", description=said) for said in ("Pale.", text))
    assert is_false(campaign_of(plain), plain, Piece.FACT, lie)
    assert not is_false(campaign_of(kin), kin, Piece.FACT, lie)


def test_l19_a_published_monsters_false_name_is_a_look_alikes_spelled_alike():
    ogre, dragon = drafted("Ogre"), drafted("Dragon, Red (9 HD)")
    campaign = campaign_of(ogre, dragon)
    assert lies(campaign, ogre, Piece.NAME) <= {*classics.known_names()}
    assert all(
        lie.startswith("Dragon, ") and lie.endswith(" (9 HD)") for lie in lies(campaign, dragon, Piece.NAME)
    )


def test_l19_no_lie_names_a_monster_that_the_gm_made_up_or_renamed():
    ogre, grub = drafted("Ogre"), monster("Pale Grub")
    own = [monster(f"{first} {noun}") for first in ("Ash", "Bog", "Fen") for noun in ("Hound", "Crow", "Eel")]
    renamed = evolve(drafted("Wolf"), name="Grey Whisperer")
    campaign = campaign_of(ogre, grub, renamed, *own, monster("Zimwak"))
    told = " | ".join(lies(campaign, ogre, Piece.NAME) | lies(campaign, grub, Piece.NAME, seeds=30))
    assert not [name for name in (*(one.name for one in own), "Whisperer", "Zimwak") if name in told]


def test_l19_a_lie_goes_when_the_gm_gives_its_name_to_a_monster():
    game, troll = Game.new(starter=False, seed=1), drafted("Troll")
    game.campaign.monsters.update({"troll": troll, "wolf": drafted("Wolf")})
    assert is_false(game.campaign, troll, Piece.NAME, "Ogre")
    game.send("edit-monster", {"id": "wolf", "name": "Ogre"})
    assert not is_false(game.campaign, troll, Piece.NAME, "Ogre")


GERMAN = [
    monster(name, threat=2, type=type, territory=territory, facts=(fact,))
    for name, type, territory, fact in (
        ("Moorleiche", "Untoter", "Sümpfe", "Sie zieht ihre Opfer in die Tiefe."),
        ("Felsenbeißer", "Tier", "Gebirge", "Er frisst sich durch jede Mauer."),
        ("Nebelkrähe", "Geist", "Wälder", "Sie kann Stimmen nachahmen."),
        ("Kobold", "Feenwesen", "Keller", "Der Kobold fürchtet Feuer."),
        ("Glutwurm", "Drache", "Vulkane", "Er ist gegen Hitze gefeit."),
    )
]


def test_l19_in_a_german_bestiary_no_lie_is_english():
    campaign, subject = campaign_of(*GERMAN, starter=True), GERMAN[0]
    assert lies(campaign, subject, Piece.TYPE) <= {one.type for one in GERMAN[1:]}
    assert lies(campaign, subject, Piece.TERRITORY) <= {one.territory for one in GERMAN[1:]}
    assert lies(campaign, subject, Piece.FACT) == {GERMAN[at].facts[0] for at in (1, 2, 4)}


def test_l19_a_piece_with_no_lie_to_tell_is_left_out():
    notes = hear(Context(campaign_of(GERMAN[0]), Dice(1)), "party", GERMAN[0], BASICS, 50)
    assert [note.piece for note in notes] == [Piece.THREAT]


def test_l22_each_fact_has_its_own_pool_most_telling_first():
    troll = drafted("Troll")
    context = Context(campaign_of(troll), Dice(1))
    first, second = (pool(context, troll, Piece.FACT, nth) for nth in (0, 1))
    assert (first.truth, second.truth) == troll.facts[:2]
    assert {*first.lies}.isdisjoint(second.lies)


def test_a_lie_reads_a_few_monsters_however_many_there_are(monkeypatch):
    campaign = campaign_of(*(monster(f"Grub {n}", threat=n % 9) for n in range(400)))
    subject, read, get = campaign.monsters["grub-1"], set(), type(campaign.monsters).__getitem__
    monkeypatch.setattr(
        type(campaign.monsters), "__getitem__", lambda self, id: read.add(id) or get(self, id)
    )
    assert len(make_lies(campaign, subject, Piece.THREAT, 3, Dice(1))) == 3
    assert len(read) <= SAMPLE


def test_l19_a_classics_only_false_rumor_is_true_of_another_classic():
    troll = drafted("Troll")
    truths = {text for name in classics.known_names() for text in classics.find(name).true_rumors}
    firsts = {make_lies(campaign_of(troll), troll, Piece.RUMOR, 1, Dice(seed))[0] for seed in range(10)}
    assert firsts <= truths - {rumor.text for rumor in troll.rumors}


def test_l19_the_only_false_type_is_not_always_the_commonest():
    types = ["Fey"] * 3 + ["Undead", "Fiend", "Construct", "Elemental", "Aberration", "Celestial"] * 2
    campaign = campaign_of(*(monster(f"Grub {n}", type=type) for n, type in enumerate(types * 10)))
    assert rates([(truth, lies[:1]) for _monster, truth, lies in pools(campaign, Piece.TYPE)])[0] <= 0.6


def test_l19_a_swarm_lends_its_type_in_the_singular():
    wyrm = monster("Wyrm", type="dragon")
    told = lies(campaign_of(wyrm, monster("Gnats", type="swarm of Tiny beasts")), wyrm, Piece.TYPE)
    assert "beast" in told and "beasts" not in told
