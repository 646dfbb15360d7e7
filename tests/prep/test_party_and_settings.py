import pytest
from attrs import evolve

from pyrules import SaveCharacter
from pyrules.engine.command import Confirm, Viewer
from pyrules.errors import Refusal
from pyrules.model.checks import PRESETS, Ruleset
from pyrules.model.party import Character
from pyrules.protocol import view_context
from pyrules.views.host import FOUNDRY
from pyrules.views.screens import show
from tests.table import ADA, table
from tests.views.markup import Markup


def test_w18_the_gm_ticks_advances_and_tracking(gm):
    gm.send("save-character", name=" Ann  Fell ", level="3", int_modifier="-1")
    gm.send("save-character", id="ann-fell", monster_lore="2", can_track=True)
    assert gm.campaign.party == [Character("ann-fell", "Ann Fell", 3, -1, 2, True)]


def test_a_player_cannot_edit(gm):
    gm.send("save-character", name="Ann")
    with pytest.raises(Refusal, match="GM"):
        gm.game.send("save-character", {"id": "ann", "level": "20"}, sender=Viewer(characters=("ann",)))


def test_l21_a_character_with_notes_is_archived_rather_than_lost(gm):
    gm.send("save-character", name="Ann")
    gm.send("set-guard", character="ann")
    gm.send("add-monster", name="Rat")
    gm.send("reveal", monster="rat", piece="Name", character="ann")
    with pytest.raises(Confirm) as asked:
        gm.send("remove-character", id="ann")
    archive, remove = (command for _label, command in asked.value.choices)
    gm.game.do(archive)
    assert (gm.campaign.party, gm.campaign.watch.guard, list(gm.campaign.knowledge)) == ([], "", ["ann/rat"])
    gm.game.do(remove)
    assert (len(gm.campaign.characters), len(gm.campaign.knowledge)) == (0, 0)


def test_c2_a_ruleset_is_a_preset_or_the_gms_own(gm):
    gm.send("edit-ruleset", preset="2d6")
    assert gm.campaign.settings.ruleset == PRESETS["2d6"]
    gm.send("edit-ruleset", dice="3 D6", target="11")
    assert gm.campaign.settings.ruleset == Ruleset("3d6", "4d6kh3", 11, 3)


@pytest.mark.parametrize("args", [{"band": "0"}, {"dice": "7"}, {"advantage": "99d100"}, {"preset": "d7"}])
def test_c2_a_ruleset_that_could_not_be_rolled_is_refused(gm, args):
    with pytest.raises(Refusal):
        gm.send("edit-ruleset", **args)


def test_c2_the_gm_sees_the_odds_and_is_told_when_success_is_impossible(gm):
    def settings(modifier):
        return show(view_context(gm.game, Viewer(gm=True), {"screen": "settings", "int": modifier}))

    assert "success is impossible" not in settings("1")
    gm.send("edit-ruleset", preset="2d6")
    assert "success is impossible against: Local; Famous, Unique; Famous, Local." in settings("1")
    assert 'title="5/18">27.8%' in settings("1")  # Rare: 9 + 1 in 36
    assert "success is impossible" not in settings("3")


def test_settings_change_one_at_a_time(gm):
    gm.send("edit-settings", turn_minutes="60")
    gm.send("edit-settings", famous_level_check=True)
    settings = gm.campaign.settings
    assert (settings.turn_seconds, settings.famous_level_check, settings.physical_dice) == (3600, True, False)


def test_fields_that_follow_the_sheet_say_so_and_cannot_be_edited():
    game = table(evolve(ADA, from_sheet=("level", "int_modifier")))
    markup = Markup(show(view_context(game, Viewer(gm=True), {"screen": "party"}, FOUNDRY)))
    assert [has["name"] for _tag, has in markup.elements if "readonly" in has] == ["level", "int_modifier"]
    assert markup.text.count("From the sheet") == 2
    context = evolve(game.context("edit", 0, Viewer(gm=True)), with_actors=frozenset({"ada"}))
    with pytest.raises(Refusal, match="follows the sheet"):
        game.step(SaveCharacter("ada", int_modifier=3), context)
    assert game.step(SaveCharacter("ada", can_track=True), context).record
    assert game.do(SaveCharacter("ada", int_modifier=3)).record  # away from Foundry
