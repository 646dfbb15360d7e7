"""An evening of the starter campaign, with every kind of card in it. The manual's screenshots use it too."""

from pyrules import Game, Typed
from pyrules.lore.knowledge import knowledge
from pyrules.model.bestiary import Frequency


def _roll(game, row, column, *more):
    return game.send("roll-encounter", {"lair": "Run"}, dice=Typed(row, column, *more, seed=3)).cards[0]


def _wander(game):
    _roll(game, "3 4", "5")
    _roll(game, "1 4", "6")
    _roll(game, "4 5", "4")
    game.send("turn-away")
    _roll(game, "2 6", "3")
    game.send("pass-turn", {"turns": 3})
    _roll(game, "2 2", "3")
    _roll(game, "2 4", "5", "4", "5")
    _roll(game, "5 5", "2", "5", "1")
    game.send("decide-lair", {"choice": "Take cover"})
    traces = _roll(game, "5 6", "5")
    game.send("read-traces", {"card": traces.id}, dice=Typed("14", "4", seed=3))
    _roll(game, "1 2", "4")
    _roll(game, "3 4", "1", "3", "6")


def _study(game):
    campaign = game.campaign
    sage, scholar = sorted((one for one in campaign.party if one.monster_lore), key=lambda one: -one.level)
    here = [campaign.monsters[row.monster] for row in campaign.regions[campaign.watch.region].rows]
    famous = next(one for one in here if one.rumored and one.frequency is not Frequency.UNIQUE)
    rare = next(one for one in here if one.frequency is Frequency.RARE and not one.famous)
    game.send("recall-lore", {"monster": famous.id})
    game.send("recall-lore", {"monster": rare.id}, dice=Typed("18", "6", seed=3))
    about = {one.id: campaign.acquaintances[one.id].handle for one in (famous, rare)}
    game.send("ask-anyway", {"character": scholar.id, "about": about[rare.id]})
    game.send("share-notes", {"character": scholar.id, "about": about[famous.id]})
    game.send("study", {"character": sage.id, "about": about[famous.id]}, dice=Typed("7 17", seed=3))
    asking = {"character": sage.id, "about": about[rare.id]}
    question = game.send("ask-question", asking | {"question": "Does it fear running water?"}).cards[0]
    game.send("answer-question", {"id": question.id, "answer": "No"})
    game.send("jot", asking | {"text": "Do not follow it. Odo followed it."})
    fact = knowledge(campaign, sage.id, rare.id).notes[4]
    game.send("witness", {"monster": rare.id, "piece": fact.piece, "text": fact.text})
    return asking


def evening(ending=None):
    """`ending` is "question" for one left waiting, or "hunt" for tracks still to be decided."""
    game = Game.new("The Wet Year", seed=3)
    _wander(game)
    asking = _study(game)
    if ending == "question":
        game.send("ask-question", asking | {"question": "What does it want?", "open": True})
    if ending == "hunt":
        game.send("pass-turn", {"turns": 2})
        _roll(game, "3 5", "3")
        _roll(game, "4 5", "4", "2", "5")
        _roll(game, "2 4", "4")
    return game
