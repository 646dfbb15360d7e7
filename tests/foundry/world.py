"""A Foundry world in miniature, as the module reports it."""

from tests.host import GM, Host


def actor(name, **fields):
    id = fields.pop("id", "".join(filter(str.isalnum, name)))
    return {"id": id, "uuid": f"Actor.{id}", "name": name, "type": "npc", **fields}


def character(name, level=1, **fields):
    values = {"system.details.level": level}
    return actor(name, **{"type": "character", "owned": True, "values": values} | fields)


def monster(name, threat=1, **fields):
    return actor(name, values={"system.details.cr": threat}, **fields)


def token(of, name=None, **fields):
    name = name or of["name"]
    return {"uuid": f"Scene.s.Token.{name}", "actor": of["uuid"], "name": name, **fields}


class World:
    def __init__(self, *actors, system="dnd5e", host=None):
        self.actors, self.system = list(actors), system
        self.host = host or Host(host="foundry")
        if not host:
            self.host.send("begin", party=False)
        self.published = {}
        self.do("refresh-actors")

    @property
    def campaign(self):
        return self.host.game.campaign

    @property
    def party(self):
        return [member.name for member in self.campaign.party]

    def send(self, command, args=None, sender=GM, **world):
        reply = self.host.request(
            command, args or {}, sender, system=self.system, actors=self.actors, **world
        )
        self.published = {key: one for key, one in (self.published | reply.get("publish", {})).items() if one}
        again = reply.get("again")
        return self.send(again["command"], again.get("args")) if again else reply

    def do(self, command, args=None, **world):
        reply = self.send(command, args, **world)
        assert "refused" not in reply, reply
        return reply

    def see(self, *tokens):
        return self.do("refresh-actors", seen=tokens)

    def click(self, token, character=""):
        return self.send("recall-lore", {"character": character}, token=token)

    def monster_of(self, of):
        """The monster that an actor counts as."""
        go = self.do("open-monster", {"kind": of["uuid"]}, dropped=[of["uuid"]])["go"]
        return self.campaign.monsters[go["id"]]

    def window(self, token, **place):
        place |= {"screen": "token"}
        request = {"system": self.system, "actors": self.actors, "token": token}
        return self.host.call("view", viewer=GM, place=place, **request).get("html", "")

    def pairs(self, kind, character=None):
        """What a player's client reads: everyone's, and then their own character's."""
        fragments = [one for key, one in self.published.items() if key.startswith(f"{kind}/")]
        return {
            k: v
            for to in (None, [character])
            for one in fragments
            if one["to"] == to
            for k, v in one["pairs"]
        }

    def label(self, token, character=None):
        return self.pairs("names", character)[token["uuid"]]
