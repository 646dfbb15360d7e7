"""Export and restore in short steps, so that the page stays alive."""

from collections.abc import Iterator

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.protocol.messages import ExportReply, ExportRequest, RestoreReply, UploadRequest
from pyrules.storage.backup import write_backup
from pyrules.storage.export import Export
from pyrules.storage.files import Upload, file_name, require_small_enough
from pyrules.storage.restore import Restore
from pyrules.storage.store import Store


class Transfer:
    def __init__(self) -> None:
        self._export: Export | None = None
        self._uploaded = bytearray()
        self._replies: Iterator[RestoreReply] = iter(())

    def export(self, store: Store, request: ExportRequest) -> ExportReply:
        campaign = store.journal.campaign.settings.name
        if request.backup:
            text = write_backup(store, request.blobs)
            return ExportReply(name=file_name(campaign, "format-1.foreboding"), blobs={"text": text})
        if not request.part:
            self._export = Export(store)
        export = self._export
        if export is None or export.store is not store or export.done != request.part:
            raise Refusal(_("The export was interrupted. Try again."))
        text = export.next_part(request.blobs)
        return ExportReply(name=file_name(campaign, "foreboding"), parts=export.parts, blobs={"text": text})

    def upload(self, request: UploadRequest) -> None:
        if not request.part:
            self._uploaded = bytearray()
            self._replies = self._restore()
        self._uploaded += Upload("", request.blobs.get("base64") or "").content()
        require_small_enough(len(self._uploaded))

    def restore(self) -> RestoreReply:
        if reply := next(self._replies, None):
            return reply
        raise Refusal(_("The file did not arrive whole. Choose it again."))

    def _restore(self) -> Iterator[RestoreReply]:
        restore, self._uploaded = Restore(self._uploaded), bytearray()
        for progress in restore.steps():
            archive, restore.archive = restore.archive, {}
            yield RestoreReply(blobs=archive, progress=progress)
        yield RestoreReply(blobs=restore.archive, progress=1)
        name, problems = restore.store.journal.campaign.settings.name, tuple(restore.saved.problems)
        self._replies = iter(())  # lets go of the campaign
        yield RestoreReply(blobs=restore.put, progress=1, done=True, name=name, problems=problems)
