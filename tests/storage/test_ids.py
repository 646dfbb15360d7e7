"""Nothing passes from a removed monster or character to a namesake."""

from pyrules import AddMonster, EditMonster, Game, RecallLore, SaveCharacter, Viewer, notes_of
from pyrules.protocol import view_context
from pyrules.views.screens import show


def add_imp(game, fact):
    before = set(game.campaign.monsters)
    game.do(AddMonster("Tallow Imp"))
    (id,) = game.campaign.monsters.keys() - before
    game.do(EditMonster(id, threat=1, frequency="Common", facts=[fact]))
    return id


def test_a_monster_with_a_removed_ones_name_is_unknown_and_can_be_learned():
    game = Game.new(starter=False, seed=1)
    game.do(SaveCharacter(name="Ada"))
    old = add_imp(game, "It melts.")
    game.do(RecallLore(monster=old))
    game.send("remove-monsters", {"ids": [old], "sure": True})
    game = Game.load(game.save())
    new = add_imp(game, "It smokes.")
    assert notes_of(game.campaign, "ada", new).standing == ()
    game.do(RecallLore(monster=new))
    facts = {note.text for note in notes_of(game.campaign, "ada", new).standing} & {"It melts.", "It smokes."}
    assert facts == {"It smokes."}


def test_a_character_with_a_removed_ones_name_sees_none_of_their_cards():
    game = Game.new(seed=1)
    (card, *_rest) = game.do(RecallLore("odo", game.campaign.watch.in_view[0])).cards

    def private_view(id):
        return show(view_context(game, Viewer(characters=(id,)), {"screen": "private", "character": id}))

    assert card.id in private_view("odo")
    game.send("remove-character", {"id": "odo", "sure": True})
    game.do(SaveCharacter(name="Odo"))
    (namesake,) = [character.id for character in game.campaign.party if character.name == "Odo"]
    assert card.id not in private_view(namesake)
