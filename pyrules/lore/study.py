"""The Monster Lore Check, and what follows from it (L5-L11, L13, L14)."""

from attrs import evolve

from pyrules.engine.command import Context
from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.lore.hearsay import TRUE_AFTER
from pyrules.lore.knowledge import deal, knowledge, subject, update, who, write
from pyrules.lore.pieces import extra_rumor, true_basics, untold_truth
from pyrules.model.bestiary import Frequency, Monster, Piece, Sets
from pyrules.model.cards.lore import CheckCard, Source, Test
from pyrules.model.checks import Outcome
from pyrules.model.party import PARTY, Character

DIFFICULTY = {
    Frequency.COMMON: 0,
    Frequency.UNCOMMON: 1,
    Frequency.RARE: 3,
    Frequency.VERY_RARE: 5,
    Frequency.UNIQUE: 8,
    Frequency.LOCAL: 8,
}


def can_be_studied(monster: Monster) -> bool:
    return not monster.npc and (monster.famous or monster.frequency is not Frequency.UNIQUE)


def require_lore(monster: Monster) -> None:
    """One message for both cases, so that it gives neither away (L10)."""
    if not can_be_studied(monster):
        raise Refusal(_("No lore tells of this one. You will have to find out for yourselves."))


def questions_for(character: Character, outcome: Outcome) -> tuple[int, int]:
    """The yes/no and the open-ended questions that a success earns (L8, L14)."""
    earned = {
        Outcome.CRITICAL_SUCCESS: max(1, character.level // 2),
        Outcome.LEGENDARY_SUCCESS: max(1, character.level),
    }.get(outcome, 0)
    if character.monster_lore < 2:
        return earned, 0
    return (0, earned + 1) if outcome is Outcome.LEGENDARY_SUCCESS else (earned, 1)


def spend_turn(context: Context) -> None:
    watch = context.campaign.watch
    context.campaign.watch = evolve(watch, turn=watch.turn + 1)


def study(context: Context, character: Character, monster: Monster) -> None:
    campaign = context.campaign
    check = campaign.settings.ruleset.check(
        context.dice,
        _("Monster Lore Check for {name}", name=character.name),
        character.int_modifier,
        DIFFICULTY[monster.frequency],
        advantage=monster.rumored,
    )
    context.cards.append(
        CheckCard(context.new_id(), Test.LORE, who(character), check, subject(campaign, monster.id))
    )
    may_ask = check.outcome if check.outcome in TRUE_AFTER else None
    update(campaign, character.id, monster.id, studied_at=character.level, may_ask=may_ask)
    if check.outcome.succeeded:
        _succeed(context, character, monster, check.outcome)
    else:
        deal(context, Source.STUDIED, monster.id, character, ())


def _succeed(context: Context, character: Character, monster: Monster, outcome: Outcome) -> None:
    campaign = context.campaign
    notes = true_basics(context, character.id, monster)
    if monster.sets is Sets.PARTY:
        write(campaign, PARTY, monster.id, notes)
        deal(context, Source.STUDIED, monster.id, None, notes)
    notes += extra_rumor(context, monster, only_true=monster.rumored)
    hint = ""
    if character.monster_lore >= 2:
        notes += untold_truth(context, character.id, monster, Piece.PARTS)
        hint = (
            "" if monster.parts else _("No parts are written for this monster. Say whether any are of use.")
        )
    write(campaign, character.id, monster.id, notes)
    had = knowledge(campaign, character.id, monster.id)
    yes_no, open_ended = questions_for(character, outcome)
    update(
        campaign,
        character.id,
        monster.id,
        yes_no_questions=had.yes_no_questions + yes_no,
        open_questions=had.open_questions + open_ended,
    )
    deal(context, Source.STUDIED, monster.id, character, notes, gm_hint=hint)
