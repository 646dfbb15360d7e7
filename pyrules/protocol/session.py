"""One host's open campaign, and the operations on it."""

import json
from collections.abc import Mapping
from functools import partial
from itertools import chain, takewhile
from typing import Any, TypeVar

from attrs import evolve
from cattrs import BaseValidationError

from pyrules.dice import DiceWanted, Mistyped
from pyrules.engine.arguments import command_from
from pyrules.engine.codec import converter, dumps, fault
from pyrules.engine.command import Confirm, Viewer
from pyrules.engine.record import Record
from pyrules.errors import Refusal
from pyrules.game import Game, Result
from pyrules.i18n import _, set_translation
from pyrules.lore.tokens import token_meant
from pyrules.protocol import messages, physical_dice, posts
from pyrules.protocol.actors import MatchRequest
from pyrules.protocol.messages import OPERATIONS, Again, Reply, SendReply
from pyrules.protocol.transfer import Transfer
from pyrules.storage import blobs
from pyrules.storage.blobs import Need, Texts
from pyrules.storage.opening import open_store
from pyrules.systems import paths
from pyrules.views.context import ViewContext
from pyrules.views.dialogs import confirm_html, dice_html, undo_html
from pyrules.views.host import PAGE, Host
from pyrules.views.publish import fragments
from pyrules.views.screens import show

T = TypeVar("T")


def view_context(
    game: Game, viewer: Viewer, place: Mapping[str, Any], host: Host = PAGE, brought: Texts | None = None
) -> ViewContext:
    journal = game.journal
    undo, redo = (
        stack[-1].record.head.summary if stack else None for stack in (journal.done, journal.undone)
    )
    return ViewContext(
        game.campaign,
        viewer,
        host,
        place,
        game.scratch,
        journal.records,
        frozenset(journal.withdrawn),
        undo,
        redo,
        chapters=blobs.chapter_of(journal.base.seq),
        chapter=partial(game.store.read_chapter, brought=brought or {}),
        has_backup=lambda: game.store.has_backup,
    )


def _read(data: Mapping[str, Any], kind: type[T]) -> T:
    try:
        return converter.structure(data, kind)
    except BaseValidationError as error:
        raise Refusal(_("The request is malformed: {why}", why=fault(error))) from None


class Session:
    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._host = PAGE
        self._transfer = Transfer()
        self.game = Game(seed=seed)

    def call(self, text: str, *beside: str) -> str:
        """Answer a request in JSON, whose `op` names the operation.

        Blobs go beside the JSON, since escaping megabytes is slow: names and texts by turns, as further
        arguments of the request, and after the reply with a null character before each.
        """
        data = json.loads(text)
        op = data.pop("op")
        if brought := data.pop("blobs", {}) | dict(zip(beside[::2], beside[1::2], strict=True)):
            data["blobs"] = brought
        try:
            reply: Reply = getattr(self, op)(_read(data, OPERATIONS[op][0]))
        except Need as need:
            reply = Reply(need=tuple(need.names))
        except Refusal as refusal:
            reply = Reply(refused=str(refusal))
        fields = converter.unstructure(reply)
        texts = fields.get("blobs", {})
        apart = [(name, texts.pop(name)) for name in list(texts) if "\0" not in texts[name]]
        return "\0".join((dumps(fields), *chain.from_iterable(apart)))

    def open(self, request: messages.OpenRequest) -> messages.OpenReply:
        set_translation(request.translation, request.language)
        store = open_store(request.blobs, request.archive)
        scratch, self.game, self._host = self.game.scratch, Game(store, self._seed), request.host
        self.game.scratch = scratch  # an import's preview outlasts another tab's command
        empty = not store.journal.head.seq and not store.problems
        return messages.OpenReply(
            empty=empty, problems=tuple(store.problems), old_format=bool(store.old_format)
        )

    def send(self, request: messages.SendRequest) -> SendReply:
        game = self.game
        if saved := game.journal.steps.get(request.id):
            return self._announce(saved.record, request.publish_now)
        args, by_hand = physical_dice.split(request.args)
        command, dice = command_from(request.command, args), None
        if request.sender.gm:
            dice = _read(by_hand, physical_dice.ByHand).dice(game.campaign.settings.physical_dice)
        context = game.context(request.id, request.at, request.sender, dice)
        try:
            result = game.step(command, context, request.read_actors)
        except DiceWanted as wanted:
            return SendReply(dialog=dice_html(wanted, request.command, args))
        except Mistyped as mistyped:
            return SendReply(dialog=dice_html(mistyped.wanted, request.command, args, str(mistyped)))
        except Confirm as confirm:
            return SendReply(dialog=confirm_html(confirm, by_hand))
        return self._reply(result, request.publish_now)

    def _reply(self, result: Result, publish: bool) -> SendReply:
        reply = SendReply()
        if record := result.record:
            put = {blobs.record_name(record.head): blobs.write_record(record)}
            reply = evolve(
                self._announce(record, publish), put=put, checkpoint=self.game.store.checkpoint_due
            )
            if result.removed:
                return evolve(
                    reply, undo=undo_html(result.notice or record.head.summary, record.head.id), go=result.go
                )
        if again := result.again:
            next_step = Again(again.command_name, converter.unstructure(again))
            reply = evolve(reply, again=next_step, progress=result.progress)
        return evolve(reply, notice=result.notice, go=result.go, download=result.download)

    def _announce(self, record: Record, publish: bool) -> SendReply:
        """A host with no chat draws its own screens, and needs no posts or published guides."""
        if not self._host.has_chat:
            return SendReply()
        journal = self.game.journal
        return SendReply(
            posts=(*posts.redrawn(journal, record), *posts.new_posts(journal, record)),
            publish=fragments(journal.campaign, [journal.steps[record.head.id].before]) if publish else {},
        )

    def rollback(self, request: messages.RollbackRequest) -> Reply:
        journal = self.game.journal
        if journal.steps and journal.head.id == request.id:
            journal.forget_last()
        return Reply()

    def checkpoint(self, _request: messages.CheckpointRequest) -> messages.CheckpointReply:
        return messages.CheckpointReply(writes=self.game.store.checkpoint())

    def view(self, request: messages.ViewRequest) -> messages.ViewReply:
        game = self.game
        place, context = request.place, game.context("view", 0, request.viewer)
        try:  # a token that was never clicked is read for this view, and not kept
            request.read_actors(context)
            if context.clicked:
                token = token_meant(context, "")
                place = place | {"token": token.id, "monster": token.monster, "npc": context.clicked.npc}
            return messages.ViewReply(
                html=show(view_context(game, request.viewer, place, self._host, request.blobs))
            )
        finally:
            game.campaign.take_back()

    def export(self, request: messages.ExportRequest) -> messages.ExportReply:
        return self._transfer.export(self.game.store, request)

    def upload(self, request: messages.UploadRequest) -> Reply:
        self._transfer.upload(request)
        return Reply()

    def restore(self, _request: messages.RestoreRequest) -> messages.RestoreReply:
        return self._transfer.restore()

    def posts(self, _request: messages.PostsRequest) -> messages.PostsReply:
        journal = self.game.journal
        return messages.PostsReply(
            posts=tuple(post for one in journal.records for post in posts.new_posts(journal, one))
        )

    def published(self, request: messages.PublishedRequest) -> messages.PublishedReply:
        journal = self.game.journal
        since = takewhile(lambda step: step.record.head.id != request.after, reversed(journal.steps.values()))
        changed = None if request.after is None else [step.before for step in since]
        return messages.PublishedReply(publish=fragments(journal.campaign, changed), last=journal.head.id)

    def paths(self, request: messages.PathsRequest) -> messages.PathsReply:
        wanted = paths(request.system, self.game.campaign)
        return messages.PathsReply(
            actor=tuple(wanted["actor"]),
            item=tuple(wanted["item"]),
            turn_seconds=self.game.campaign.settings.turn_seconds,
        )

    def match(self, request: MatchRequest) -> messages.MatchReply:
        actors, dialog = request.answer(self.game.journal)
        return messages.MatchReply(actors=actors, dialog=dialog)
