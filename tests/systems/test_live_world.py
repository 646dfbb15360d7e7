"""The campaign beside a running Foundry world, through the door."""

from tests.host import GM, Host
from tests.views.evening import evening


def actor(name, character=False):
    id = f"actor{name}"
    return {"id": id, "uuid": f"Actor.{id}", "name": name, "character": character, "type": "npc"}


def foundry():
    host = Host(host="foundry")
    host.send("begin", party=False)
    return host


def test_a_new_monster_looks_the_same_in_every_view_and_when_it_is_kept():
    host, token = foundry(), {"id": "t", "actor": actor("Grue")}

    def view(host, secret):
        return host.call("view", viewer=GM, place={"screen": "token"}, token=token, secret=secret)["html"]

    shown = view(host, "one")
    assert shown == view(host, "one") == view(host.reopened(), "one")
    assert len({view(host, secret) for secret in "abcdef"}) > 1
    host.request("refresh-actors", {}, token=token, secret="one")
    assert view(host, "another") == shown


def test_a_players_actor_is_not_removed_only_to_join_again():
    host, party = foundry(), [actor("Ada", character=True)]
    host.request("refresh-actors", {}, actors=party)
    assert "Archive" in host.request("remove-character", {"id": "actorAda"}, actors=party)["refused"]
    host.request("archive-character", {"id": "actorAda"}, actors=party)
    host.request("refresh-actors", {}, actors=party)
    assert host.game.campaign.party == []


def test_a_deleted_actors_character_is_archived():
    host = foundry()
    host.request("refresh-actors", {}, actors=[actor("Ada", character=True)])
    host.send("unlink-actor", uuid="Actor.actorAda")
    assert host.game.campaign.characters["actorAda"].archived


def test_actors_take_over_the_characters_of_a_game_from_the_page():
    played = evening()
    host = Host.restored(played.save(), host="foundry")
    party = played.campaign.party
    actors = [actor(member.name, character=True) for member in party]
    published = host.request("refresh-actors", {}, actors=actors)["publish"]

    before, after = played.campaign, host.game.campaign
    assert [member.id for member in after.party] == [each["id"] for each in actors]
    for old, new in zip(party, after.party, strict=True):
        assert (new.level, new.monster_lore, new.can_track) == (old.level, old.monster_lore, old.can_track)
        assert len(after.learned_by(new.id)) == len(before.learned_by(old.id)) > 0
        assert not [key for entries in after.kinds.values() for key in entries.mentioning(old.id)], (
            "something still points at the old character"
        )
    assert after.characters[after.watch.guard].name == before.characters[before.watch.guard].name
    readers = {reader for fragment in published.values() if fragment for reader in fragment["to"] or ()}
    assert readers == {each["id"] for each in actors}


def test_a_character_is_taken_over_once_renamed_but_two_actors_stay_two():
    host = foundry()
    twins = [actor("Ada", character=True), actor("Ada", character=True) | {"id": "twin"}]
    host.send("save-character", name="Bo", monster_lore=2)
    host.request("refresh-actors", {}, actors=[*twins, actor("Bodo", character=True)])
    host.send("save-character", id="bo", name="Bodo")
    host.request("refresh-actors", {}, actors=[*twins, actor("Bodo", character=True)])
    party = [(member.id, member.monster_lore) for member in host.game.campaign.party]
    assert party == [("actorAda", 0), ("twin", 0), ("actorBodo", 2)]
