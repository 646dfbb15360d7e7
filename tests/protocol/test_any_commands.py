"""Whatever is sent, in whatever order."""

import json
import re
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from pyrules import Dice, Game
from pyrules.views.screens import NAMES
from tests.controls import Controls, filled
from tests.host import GM, Host
from tests.moves import random_move


def entries(game):
    return {kind: dict(entries.texts) for kind, entries in game.campaign.kinds.items()}


class AnyCommands(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.host = Host.begun(host="foundry")

    def send(self, random, name, args, sender=GM):
        host = self.host
        before, head = entries(host.game), host.game.journal.head
        reply = host.request(name, args, sender)
        if "put" not in reply:
            assert (entries(host.game), host.game.journal.head) == (before, head)
        elif name not in ("undo", "redo") and not host.game.journal.head.background and random.random() < 0.3:
            after = entries(host.game)
            host.send("undo")
            assert entries(host.game) == before
            host.send("redo")
            assert entries(host.game) == after
        return reply

    @rule(seed=st.integers(0, 2**32))
    def send_anything(self, seed):
        random = Random(seed)
        for _move in range(10):
            self.send(random, *random_move(self.host.game, random))

    @rule(seed=st.integers(0, 2**32))
    def work_the_controls(self, seed):
        """Every control that a screen offers sends a command that the session understands."""
        random, place, dialog = Random(seed), {"screen": "play"}, None
        for _move in range(10):
            controls = Controls(dialog or self.host.call("view", viewer=GM, place=place)["html"])
            names = sorted({name for name, _args, _fields in controls.commands} - {"undo", "redo"})
            if not dialog and (not names or random.random() < 0.3):
                screen = random.choice(sorted({to.get("screen", "play") for to in controls.places}))
                place = random.choice([to for to in controls.places if to.get("screen", "play") == screen])
                place = place if screen != "saves" else {}
                continue
            name = random.choice(names)
            _name, args, fields = random.choice([one for one in controls.commands if one[0] == name])
            reply = self.send(random, name, filled(random, args, fields))
            assert not re.search("no command called|was given|malformed", reply.get("refused", "")), (
                args,
                reply,
            )
            place, dialog = reply.get("go", place), reply.get("dialog")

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
        assert again.opened == {}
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
    max_examples=15,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
