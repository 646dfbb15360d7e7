"""Two campaigns whose groups, sub-tables and night tables differ only in what the players were not told."""

import pytest
from attrs import evolve

from pyrules import Frequency
from pyrules.model.meetings import SHADOWDARK, ReactionScale
from pyrules.model.regions import SAME_TABLE, Member, Row, Table
from pyrules.model.watch import Watch
from tests.host import Host
from tests.protocol.test_secrecy import seen_by
from tests.table import FEN, MOTH, WIGHT, rare, row

# The typed dice of each check: a sign behind a lead, a group, two draws, nothing, and tracks to follow.
CHECKS = [["1", "1", "5"], ["2", "1", "2", "2", "3"], ["3", "1", "1", "2", "3"], ["4", "1"], ["1", "1", "4"]]


def campaign(other):
    """Every name, id, note, unrolled entry and secret die differs with `other`."""
    tag = "zz" if other else "aa"
    wight, moth = (
        evolve(one, id=f"{name}{tag}", name=f"Secret {name}{tag}", frequency=Frequency.RARE)
        for one, name in ((WIGHT, "b" if other else "a"), (MOTH, "a" if other else "b"))
    )
    reached = evolve(row("found", 1, 1, wight.id, number="1"), id=f"row{tag}", event=f"Secret {tag}")
    unrolled = [row(f"x{n}", n, n, moth.id, wight.id) for n in (2, 3, 4)] if other else [Row("x", 2, 4)]
    beasts = Table(f"beasts{tag}", f"Secret {tag}", dice="1d4", rows=(reached, *unrolled))
    night = Table(f"night{tag}", f"Secret night {tag}", dice="1d2", rows=(Row("n", 1, 2, table=beasts.id),))
    group = (Member(wight.id, "1d2" if other else "1d6"), Member(moth.id, "1d4" if other else "1d8"))
    rows = (
        Row("lead", 1, 1, table=beasts.id, event=f"Secret {tag}"),
        evolve(row("group", 2, 2, wight.id), group=group),
        Row("twice", 3, 3, table=SAME_TABLE, draws=2),
        Row("none", 4, 4),
        Row("unrolled", 5, 6, table=beasts.id, draws=3) if other else Row("unrolled", 5, 6, event="Secret"),
    )
    meeting = (
        evolve(SHADOWDARK, reaction_scale=ReactionScale.CLASSIC, activity=False) if other else SHADOWDARK
    )
    region = evolve(FEN, dice="1d6", rows=rows, night=night.id, meeting=meeting, folder=f"Secret {tag}")
    return rare(wight, moth, beasts, night, region, Watch("fen", "ada", reaction_modifier=5 * other))


def played(other):
    host = Host.restored(campaign(other).save())
    replies = [host.send("roll-encounter", typed=dice, roll_rest=True) for dice in CHECKS]
    replies.append(host.send("follow-tracks", typed=["1", "3"], roll_rest=True))
    host.send("set-time", watch=5)
    replies.append(host.send("roll-encounter", typed=["1", "1", "6"], roll_rest=True))
    assert all(reply.get("put") for reply in replies)
    return host.export()


@pytest.mark.parametrize("character", ["ada", "bram"])
def test_w19_w20_a_player_learns_nothing_of_entries_that_were_not_found(character):
    ours, theirs = seen_by(character, played(False)), seen_by(character, played(True))
    assert ours == theirs
    assert "1 › 1" in str(ours) and "found second trace" in str(ours) and "Secret" not in str(ours)
