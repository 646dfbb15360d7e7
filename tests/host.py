"""A host in miniature: a store of blobs, and a session."""

import json
from base64 import b64encode
from itertools import count

from attrs import asdict

from pyrules.protocol import Session
from pyrules.views.host import FOUNDRY, PAGE

GM = {"gm": True}
HOSTS = {"page": PAGE, "foundry": FOUNDRY}


class Host:
    def __init__(self, blobs=(), archive=(), host="page", seed=1):
        self.blobs, self.archive, self.host, self.seed = dict(blobs), dict(archive), host, seed
        self.ids = count(len(self.blobs) + 1000 * len(self.archive))
        self.session = Session(seed)
        self.opened = self.call(
            "open", host=asdict(HOSTS[host]), blobs=self.blobs, archive=list(self.archive)
        )

    @property
    def problems(self):
        return self.opened.get("problems", [])

    @classmethod
    def begun(cls, **options):
        host = cls(**options)
        host.send("begin", name="Test")
        return host

    @property
    def game(self):
        return self.session.game

    def call(self, op, **request):
        text, *beside = self.session.call(json.dumps({"op": op, **request})).split("\0")
        reply = json.loads(text)
        if "blobs" in reply:
            reply["blobs"] |= zip(beside[::2], beside[1::2], strict=True)
        if "need" in reply:
            brought = {name: self.archive.get(name) for name in reply["need"]}
            return self.call(op, **request | {"blobs": request.get("blobs", {}) | brought})
        return reply

    def request(self, command, args, sender=GM, **more):
        sent = {"id": f"r{next(self.ids)}", "at": 1_800_000_000_000, "sender": sender} | more
        reply = self.call("send", command=command, args=args, **sent)
        self.blobs |= reply.get("put", {})
        return reply

    def send(self, command, /, **args):
        reply = self.request(command, args)
        if reply.get("checkpoint"):
            self.write(self.call("checkpoint")["writes"])
        return reply

    def write(self, writes):
        self.archive |= writes.get("archive", {})
        self.blobs |= writes.get("put", {})
        for name in writes.get("drop", ()):
            self.blobs.pop(name, None)

    def reopened(self):
        again = Host(self.blobs, self.archive, self.host, self.seed)
        again.ids = self.ids
        return again

    def export(self):
        first = self.call("export")
        rest = [self.call("export", part=part) for part in range(1, first["parts"])]
        return "".join(reply["blobs"]["text"] for reply in (first, *rest))

    @classmethod
    def restored(cls, text, **options):
        reader, archive = cls(), {}
        reader.call("upload", blobs={"base64": b64encode(text.encode()).decode()})
        while "done" not in (reply := reader.call("restore")):
            assert "refused" not in reply, reply
            archive |= reply.get("blobs", {})
        return cls(reply["blobs"], archive, **options)
