"""Whatever a form sends, an edit works or is refused, and every screen and roll still works afterwards."""

from contextlib import suppress

from attrs import fields
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import Game
from pyrules.engine.command import GM, Command, Confirm
from pyrules.errors import Refusal
from pyrules.protocol import view_context
from pyrules.views.screens import show

EDITS = sorted(name for name, kind in Command.by_name.items() if kind.__module__.startswith("pyrules.prep"))
WORDS = [
    "",
    "0",
    "-1",
    "3",
    "8",
    "1e99",
    "9" * 30,
    "d20",
    "100d1000",
    "1/0",
    "2-4",
    "None",
    "a\tb\nc",
    "{x}",
    "\0",
]
NAMES = [
    "Roll",
    "Monster",
    "Tracks",
    "Traces",
    "Event",
    "Number",
    "Local",
    "Fact",
    "yes",
    "csv",
    "md",
    "level",
]
JUNK = st.one_of(
    st.sampled_from(WORDS + NAMES),
    st.text(max_size=8),
    st.booleans(),
    st.none(),
    st.integers(),
    st.lists(st.sampled_from(NAMES), max_size=7),
    st.dictionaries(st.sampled_from(["q", "name", "data"]), st.sampled_from(WORDS)),
)


def small_game():
    game = Game.new(starter=False, seed=1)
    game.send("save-character", {"name": "It", "monster_lore": 1, "can_track": True})
    game.send("add-region", {"name": "It"})
    row = game.campaign.regions["it"].rows[0].id
    game.send("paste-cells", {"region": "it", "row": row, "column": "Monster", "text": "It\n" * 11})
    game.send("enter-region", {"region": "it"})
    game.send("recall-lore", {"character": "it", "monster": "it"})
    game.send("roll-encounter")
    return game, row


def argument(data, field, row):
    """Mostly what gets past the type checks, so that the commands themselves are reached."""
    likely = {"row": [row], "ids": [["it"]], "column": NAMES[:6], "piece": ["Fact", "Threat"]}
    likely |= dict.fromkeys(("id", "region", "monster"), ("it",))
    if data.draw(st.integers(0, 9)) == 9:
        return data.draw(JUNK)
    if "bool" in str(field.type):
        return data.draw(st.booleans())
    return data.draw(st.sampled_from(likely.get(field.name, WORDS + NAMES)))


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_junk_only_ever_gives_a_refusal(data):
    game, row = small_game()
    for name in data.draw(st.lists(st.sampled_from(EDITS), min_size=3, max_size=8)):
        every = fields(Command.by_name[name])
        sent = {field for field in every if repr(field.default) == "NOTHING" or field.name in ("id", "ids")}
        sent |= set(data.draw(st.lists(st.sampled_from(every), max_size=2)))
        before = game.save()
        try:
            game.send(name, {field.name: argument(data, field, row) for field in every if field in sent})
        except Confirm as confirm:
            game.do(confirm.choices[-1][1])
        except Refusal:
            assert game.save() == before
    with suppress(Refusal):
        game.send("roll-encounter")
    for screen in (
        "regions",
        "region",
        "bestiary",
        "monster",
        "party",
        "settings",
        "play",
        "guide",
        "ledger",
    ):
        assert "<h1" in show(view_context(game, GM, {"screen": screen, "id": "it"}))
