"""Whatever is sent, in whatever order."""

import json
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from pyrules import Dice, Game
from pyrules.views.screens import NAMES
from tests.host import GM, Host
from tests.moves import random_move


def entries(game):
    return {kind: dict(entries.texts) for kind, entries in game.campaign.kinds.items()}


class AnyCommands(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.host = Host.begun(host="foundry")

    @rule(seed=st.integers(0, 2**32))
    def send_some(self, seed):
        random, host = Random(seed), self.host
        for _move in range(12):
            name, args, sender = random_move(host.game, random)
            before, head = entries(host.game), host.game.journal.head
            reply = host.request(name, args, sender)
            if "put" not in reply:
                assert (entries(host.game), host.game.journal.head) == (before, head)
                continue
            assert "refused" not in reply
            if name not in ("undo", "redo") and random.random() < 0.3:
                after = entries(host.game)
                host.send("undo")
                assert entries(host.game) == before
                host.send("redo")
                assert entries(host.game) == after

    @rule(seed=st.integers(0, 2**32))
    def look_at_a_screen(self, seed):
        random, campaign = Random(seed), self.host.game.campaign
        screen = random.choice(sorted(NAMES - {"saves"}))
        monster, region, character = (
            random.choice(sorted(kind) or [""])
            for kind in (campaign.acquaintances, campaign.regions, campaign.characters)
        )
        place = {"screen": screen, "monster": monster, "region": region, "character": character}
        place["id"] = region if screen == "region" else monster
        for viewer in (GM, {"characters": [character]}):
            assert self.host.call("view", viewer=viewer, place=place).keys() <= {"html", "refused"}

    @rule()
    def reopen_without_rolling(self):
        roll, pick, Dice.roll, Dice.pick = Dice.roll, Dice.pick, None, None
        try:
            again = self.host.reopened()
        finally:
            Dice.roll, Dice.pick = roll, pick
        assert again.opened == {"empty": False, "problems": []}
        assert again.game.campaign == self.host.game.campaign
        assert again.call("posts") == self.host.call("posts")
        self.host = again

    def teardown(self):
        text = self.host.export()
        loaded = Game.load(text)
        assert (loaded.problems, loaded.campaign) == ([], self.host.game.campaign)
        assert json.loads(loaded.save()) == json.loads(text)


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(
    max_examples=25,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
