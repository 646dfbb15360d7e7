"""Each operation's request and reply. web/shared/protocol.d.ts is generated from these."""

from typing import Any

from attrs import Factory, field, frozen
from attrs.validators import matches_re

from pyrules.engine.command import Download, Viewer
from pyrules.protocol.actors import MatchRequest, WithActors
from pyrules.protocol.posts import Post
from pyrules.storage.store import Writes
from pyrules.views.host import Host
from pyrules.views.publish import Fragment

Blobs = dict[str, str | None]  # None is a blob that could not be read
Fields = dict[str, Any]  # a control's arguments and its form's fields


@frozen(kw_only=True)
class Reply:
    """Any request may be answered with one of these alone, and then nothing has changed."""

    refused: str = ""
    need: tuple[str, ...] = ()  # read these from the archive, and ask again with them as `blobs`


@frozen(kw_only=True)
class OpenRequest:
    host: Host
    blobs: Blobs = Factory(dict)
    archive: tuple[str, ...] = ()
    language: str = "en"  # the user's, as the browser gives it: "pt-BR"
    translation: dict[str, str] = Factory(dict)


@frozen(kw_only=True)
class OpenReply(Reply):
    empty: bool = False  # the command `begin` fills it
    problems: tuple[str, ...] = ()  # sentences for the GM
    old_format: bool = False  # checkpoint now, to back it up and migrate it


@frozen(kw_only=True)
class SendRequest(WithActors):
    """Run a command. A second request with the same id gets the saved result, and no `put`."""

    id: str = field(validator=matches_re(r"[A-Za-z0-9_]{1,40}"))
    at: int = 0  # in milliseconds
    sender: Viewer
    command: str
    args: Fields = Factory(dict)
    publish_now: bool = True  # or else the host asks what is `published` once it has shown the cards


@frozen
class Again:
    command: str
    args: Fields


@frozen(kw_only=True)
class SendReply(Reply):
    put: dict[str, str] = Factory(dict)  # write this before showing anything, or else roll back
    checkpoint: bool = False  # one is due, when the host is idle
    notice: str = ""
    undo: str = ""  # HTML that says what was removed, and offers Undo
    dialog: str = ""  # HTML, with its own controls
    go: dict[str, str] | None = None  # the place that the sender's screen moves to
    download: Download | None = None
    again: Again | None = None  # show `progress`, let the browser paint, and send this
    progress: float | None = None
    posts: tuple[Post, ...] = ()  # for a host with a chat
    publish: dict[str, Fragment | None] = Factory(dict)  # the same; None removes a fragment


@frozen(kw_only=True)
class RollbackRequest:
    id: str  # of the last command, whose save failed


@frozen(kw_only=True)
class CheckpointRequest:
    pass


@frozen(kw_only=True)
class CheckpointReply(Reply):
    writes: Writes = Factory(Writes)


@frozen(kw_only=True)
class ViewRequest(WithActors):
    viewer: Viewer
    place: Fields = Factory(dict)  # `screen`, and that screen's parameters
    blobs: Blobs = Factory(dict)


@frozen(kw_only=True)
class ViewReply(Reply):
    html: str = ""


@frozen(kw_only=True)
class ExportRequest:
    """Ask for each part of the save file in turn, with no command between."""

    part: int = 0
    backup: bool = False  # the campaign as it was before it was migrated
    blobs: Blobs = Factory(dict)


@frozen(kw_only=True)
class ExportReply(Reply):
    name: str = ""
    parts: int = 1
    blobs: dict[str, str] = Factory(dict)  # this part, as "text"


@frozen(kw_only=True)
class UploadRequest:
    """Hand over a save file in parts, before `restore`."""

    part: int = 0
    blobs: Blobs = Factory(dict)  # this part, as "base64"


@frozen(kw_only=True)
class RestoreRequest:
    """Ask until the reply is `done`. The replies fill an empty store, and the open campaign is untouched."""


@frozen(kw_only=True)
class RestoreReply(Reply):
    blobs: dict[str, str] = Factory(dict)  # for the archive, or when `done`, the loose ones
    progress: float = 0
    done: bool = False
    name: str = ""
    problems: tuple[str, ...] = ()


@frozen(kw_only=True)
class PostsRequest:
    pass


@frozen(kw_only=True)
class PostsReply(Reply):
    posts: tuple[Post, ...] = ()  # of every loose record


@frozen(kw_only=True)
class PublishedRequest:
    after: str | None = None  # a record's id, for only what the loose records since then touch


@frozen(kw_only=True)
class PublishedReply(Reply):
    publish: dict[str, Fragment | None] = Factory(dict)
    last: str = ""  # the latest record's id


@frozen(kw_only=True)
class PathsRequest:
    system: str


@frozen(kw_only=True)
class PathsReply(Reply):
    """The data paths to read from a game system's live actors, and from their items."""

    actor: tuple[str, ...] = ()
    item: tuple[str, ...] = ()
    turn_seconds: int = 0  # the host reports world time only when it reaches another Turn


@frozen(kw_only=True)
class MatchReply(Reply):
    actors: dict[str, str] = Factory(dict)  # UUIDs, by monster
    dialog: str = ""  # instead, if the GM must pick some


OPERATIONS: dict[str, tuple[type, type[Reply]]] = {
    "open": (OpenRequest, OpenReply),
    "send": (SendRequest, SendReply),
    "rollback": (RollbackRequest, Reply),
    "checkpoint": (CheckpointRequest, CheckpointReply),
    "view": (ViewRequest, ViewReply),
    "export": (ExportRequest, ExportReply),
    "upload": (UploadRequest, Reply),
    "restore": (RestoreRequest, RestoreReply),
    "posts": (PostsRequest, PostsReply),
    "published": (PublishedRequest, PublishedReply),
    "paths": (PathsRequest, PathsReply),
    "match": (MatchRequest, MatchReply),
}
