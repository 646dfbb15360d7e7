"""A character who was played on the page, or in another world, passes to the actor of the same name."""

from attrs import evolve

from pyrules.encounters.watch import change_watch
from pyrules.engine.command import Context
from pyrules.engine.state import Campaign
from pyrules.lore.knowledge import heard_by
from pyrules.model.party import Character


def take_over_namesake(context: Context, id: str, name: str) -> None:
    """Unless the actor's own character has notes already, or it is unclear which namesake is meant."""
    campaign = context.campaign
    namesakes = [
        member
        for member in campaign.party
        if member.name.casefold() == name.casefold() and member.id not in {id, *context.with_actors}
    ]
    if len(namesakes) == 1 and not campaign.learned_by(id):
        _hand_over(context, namesakes[0], id)


def _hand_over(context: Context, old: Character, id: str) -> None:
    campaign = context.campaign
    del campaign.characters[old.id]
    campaign.characters[id] = evolve(old, id=id)
    for entries, key in campaign.learned_by(old.id):
        entries[id + key.removeprefix(old.id)] = entries.pop(key)
    _rename_hearer(campaign, old.id, id)
    for question in [each for each in campaign.questions.values() if each.character == old.id]:
        campaign.questions[question.id] = evolve(question, character=id)
    if campaign.watch.guard == old.id:
        change_watch(context, guard=id, called="")


def _rename_hearer(campaign: Campaign, old: str, new: str) -> None:
    for key in campaign.knowledge.mentioning(old):
        known = campaign.knowledge[key]
        notes = tuple(
            heard_by(note, (new if id == old else id for id in note.hearers)) if note.heard_by else note
            for note in known.notes
        )
        campaign.knowledge[key] = evolve(known, notes=notes)
