"""The door's operations."""

import json
from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import Any, TypeVar

from attrs import asdict
from cattrs import BaseValidationError

from pyrules.dice import DiceWanted, Mistyped
from pyrules.engine.codec import converter, dumps, fault
from pyrules.engine.command import Confirm, Download, Viewer
from pyrules.engine.record import Record
from pyrules.errors import Refusal
from pyrules.game import Game, Result, command_from
from pyrules.i18n import _, set_translation
from pyrules.lore.tokens import token_meant
from pyrules.protocol import physical_dice, posts
from pyrules.protocol.requests import Json, Send, View
from pyrules.storage import blobs
from pyrules.storage.files import Upload, file_name
from pyrules.storage.save_file import read_save, write_save
from pyrules.storage.store import Need, Store, Texts, fetch
from pyrules.systems import paths
from pyrules.views.context import ViewContext
from pyrules.views.dialogs import confirm_html, dice_html
from pyrules.views.host import PAGE, Host
from pyrules.views.publish import fragments
from pyrules.views.screens import show

T = TypeVar("T")


def view_context(
    game: Game, viewer: Viewer, place: Mapping[str, Any], host: Host = PAGE, brought: Texts | None = None
) -> ViewContext:
    journal = game.journal

    def chapter(number: int) -> Sequence[Record]:
        name = blobs.chapter_name(number)
        return blobs.read_chapter(fetch([name], brought or {})[name])[0]

    undo, redo = (
        stack[-1].record.head.summary if stack else None for stack in (journal.done, journal.undone)
    )
    chapters = -(-journal.base.seq // blobs.CHAPTER)
    withdrawn = frozenset(journal.withdrawn)
    return ViewContext(
        game.campaign,
        viewer,
        host,
        place,
        game.scratch,
        journal.records,
        withdrawn,
        undo,
        redo,
        chapters,
        chapter,
    )


def _read(request: Json, kind: type[T]) -> T:
    try:
        return converter.structure({k: v for k, v in request.items() if k not in ("op", "blobs")}, kind)
    except BaseValidationError as error:
        raise Refusal(_("The request is malformed: {why}", why=fault(error))) from None


class Session:
    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._host = PAGE
        self.game = Game(seed=seed)

    def call(self, text: str, *beside: str) -> str:
        """`beside` holds names and texts by turns, which join the request's `blobs`."""
        request = json.loads(text)
        request.setdefault("blobs", {}).update(zip(beside[::2], beside[1::2], strict=True))
        operation: Callable[[Json], Json] = getattr(self, f"_op_{request['op']}")
        try:
            reply = operation(request)
        except Need as need:
            reply = {"need": need.names}
        except Refusal as refusal:
            reply = {"refused": str(refusal)}
        return dumps(reply)

    def _op_open(self, request: Json) -> Json:
        set_translation(request.get("words") or {})
        store = Store.open(request["blobs"], request.get("archive", ()))
        self.game, self._host = Game(store, self._seed), _read(request["host"], Host)
        empty = not store.journal.head.seq and not store.problems
        return {"empty": empty, "problems": store.problems}

    def _op_send(self, request: Json) -> Json:
        sent, game = _read(request, Send), self.game
        if saved := game.journal.steps.get(sent.id):
            return self._announce(saved.record)
        args, hand = physical_dice.split(sent.args)
        command = command_from(sent.command, args)
        dice = (
            _read(hand, physical_dice.ByHand).dice(game.campaign.settings.physical_dice)
            if sent.sender.gm
            else None
        )
        try:
            result = game.step(command, game.context(sent.id, sent.at, sent.sender, dice), sent.read_actors)
        except DiceWanted as wanted:
            return {"dialog": dice_html(wanted, sent.command, args)}
        except Mistyped as mistyped:
            return {"dialog": dice_html(mistyped.wanted, sent.command, args, str(mistyped))}
        except Confirm as confirm:
            return {"dialog": confirm_html(confirm, hand)}
        return self._reply(result)

    def _reply(self, result: Result) -> Json:
        reply: Json = {
            "notice": result.notice,
            "go": result.go,
            "download": result.download and asdict(result.download),
        }
        if again := result.again:
            reply["again"] = {"command": again.command_name, "args": converter.unstructure(again)}
            reply["progress"] = result.progress
        if record := result.record:
            reply["put"] = {blobs.record_name(record): blobs.write_record(record)}
            reply["checkpoint"] = self.game.store.checkpoint_due
            reply |= self._announce(record)
        return {key: value for key, value in reply.items() if value or key == "progress"}

    def _announce(self, record: Record) -> Json:
        """The page draws its own screens. Foundry needs messages and documents."""
        if not self._host.has_chat:
            return {}
        journal = self.game.journal
        return {
            "posts": posts.redrawn(journal, record) + posts.dealt(journal, record),
            "publish": fragments(journal.campaign, [journal.steps[record.head.id].before]),
        }

    def _op_rollback(self, request: Json) -> Json:
        journal = self.game.journal
        if journal.steps and journal.head.id == request["id"]:
            journal.forget_last()
        return {}

    def _op_checkpoint(self, request: Json) -> Json:
        return asdict(self.game.store.checkpoint())

    def _op_view(self, request: Json) -> Json:
        view, game = _read(request, View), self.game
        place, context = view.place, game.context("view", 0, view.viewer)
        try:  # a token that was never clicked is read for this view, and not kept
            view.read_actors(context)
            if context.clicked:
                token = token_meant(context, "")
                place = place | {"token": token.id, "monster": token.monster}
            return {"html": show(view_context(game, view.viewer, place, self._host, request["blobs"]))}
        finally:
            game.campaign.take_back()

    def _op_export(self, request: Json) -> Json:
        text = write_save(self.game.store, request["blobs"])
        name = file_name(self.game.campaign.settings.name, "foreboding")
        return {"download": asdict(Download(name, "application/json", text))}

    def _op_restore(self, request: Json) -> Json:
        store = read_save(Upload("", request["file"]).content())
        return asdict(store.whole()) | {
            "name": store.journal.campaign.settings.name,
            "problems": store.problems,
        }

    def _op_posts(self, request: Json) -> Json:
        journal = self.game.journal
        return {"posts": [post for record in journal.records for post in posts.dealt(journal, record)]}

    def _op_published(self, request: Json) -> Json:
        journal, after = self.game.journal, request.get("after")
        since = takewhile(lambda step: step.record.head.id != after, reversed(journal.steps.values()))
        changed = None if after is None else [step.before for step in since]
        return {"publish": fragments(journal.campaign, changed), "last": journal.head.id}

    def _op_paths(self, request: Json) -> Json:
        return dict(paths(request["system"], self.game.campaign))
