"""A small game table, for tests of the rules."""

from secrets import token_hex

from attrs import evolve, frozen

from pyrules import Game, RecallLore, RollEncounter, Typed, Viewer
from pyrules.engine.command import GM, Command
from pyrules.lore.knowledge import knowledge, notes_of
from pyrules.model.bestiary import Frequency, Monster, Rumor
from pyrules.model.party import Character
from pyrules.model.regions import Cell, Member, Region, Row, Table
from pyrules.model.settings import Settings
from pyrules.model.watch import Watch

ADA = Character("ada", "Ada", level=4, int_modifier=1, monster_lore=1)
BRAM = Character("bram", "Bram", level=2, can_track=True)

WIGHT = Monster(
    "wight",
    "Fen Wight",
    threat=3,
    type="Undead",
    territory="Marshes",
    looks="A stooped shape, dripping",
    facts=("It drags sleepers into the mire.", "It cannot cross a line of ash.", "It counts aloud."),
    rumors=(Rumor("It was a tax collector once.", True), Rumor("It flees from a whistled tune.", False)),
    parts="Its hair makes rot-proof rope.",
    number="1d4",
    number_in_lair="2d6",
)
MOTH = Monster("moth", "Ash Moth", threat=1, type="Beast", looks="Grey wings", facts=("It eats wool.",))


def row(id, low, high, monster, *others, number="", **more):
    first = Member(monster, number)
    cells = {kind: (Cell(f"{id} {kind}"),) for kind in ("lair", "spoor", "tracks")}
    cells["traces"] = (Cell(f"{id} first trace"), Cell(f"{id} second trace"))
    return Row(id, low, high, (first, *map(Member, others)), **(cells | more))


FEN = Region("fen", "The Fen", rows=(row("low", 2, 6, "wight"), row("high", 7, 12, "moth")))


@frozen
class _Put(Command):
    values: tuple

    def run(self, context):
        campaign = context.campaign
        store = {Monster: campaign.monsters, Character: campaign.characters, Region: campaign.regions}
        store[Table] = campaign.tables
        for value in self.values:
            if isinstance(value, Settings):
                campaign.settings = value
            elif isinstance(value, Watch):
                campaign.watch = value
            else:
                store[type(value)][value.id] = value


def put(game, *values):
    game.step(_Put(values), game.context(token_hex(8), 0, GM))
    return game


def table(*values, party=(ADA, BRAM), seed=1, **wight):
    """Ada and Bram in the Fen. Keywords change the wight; `values` add to the rest or replace it."""
    game = Game.new(starter=False, seed=seed)
    put(game, *party, evolve(WIGHT, **wight), MOTH, FEN, Watch("fen", party[0].id), *values)
    game.journal.stop_undo()
    return game


def rare(*values, **more):
    return table(*values, **{"frequency": Frequency.RARE} | more)


def player(*characters):
    return Viewer(characters=characters)


def click(game, character="ada", *dice, monster="wight", seed=0):
    return game.do(RecallLore(character, monster=monster), dice=Typed(*dice, seed=seed)).cards


def roll(game, *dice):
    """Row dice, the distinct die, then any more. Returns the check's card."""
    return game.do(RollEncounter(), dice=Typed(*dice, seed=0)).cards[0]


def handle(game, monster="wight"):
    return game.campaign.acquaintances[monster].handle


def own(game, character="ada", monster="wight"):
    return knowledge(game.campaign, character, monster)


def notes(game, character="ada", monster="wight"):
    return notes_of(game.campaign, character, monster).standing


def pieces(some):
    return [str(note.piece) for note in some]
