"""What an encounter card offers, and to whom."""

from attrs import evolve

from pyrules.model.bestiary import Stats
from tests.host import Host
from tests.table import FEN, rare


def foundry(**wight):
    return Host.restored(rare(evolve(FEN, id="moor"), **wight).save(), host="foundry")


def roll(host, *dice):
    return host.send("roll-encounter", typed=dice, roll_rest=True)["posts"]


def test_only_the_gms_side_of_a_meeting_has_its_stats():
    host = foundry(stats=Stats(armour="AC 77", attacks="a wet slap"), stat_block="Drowns on a 6.")
    (post,) = roll(host, "1 1", "1")
    for stat in ("AC 77", "a wet slap", "Drowns on a 6."):
        assert stat in post["gm_html"] and stat not in post["html"]


def test_w9_traces_offer_to_be_read_only_while_they_can_be():
    host = foundry()
    (card,) = roll(host, "1 1", "5")

    def offers(reply):
        (post,) = [post for post in reply["posts"] if post["id"] == card["id"]]
        return "read-traces" in post["html"]

    assert "read-traces" in card["html"]
    assert not offers(host.send("read-traces", card=host.game.journal.records[-1].cards[0].id))
    assert offers(host.send("undo"))
    for turn in range(1, 50):
        host.send("set-turn", turn=turn)
    assert not offers(host.send("enter-region", region="moor"))
    assert offers(host.send("enter-region", region="fen"))
