"""What a campaign remembers of the Foundry world that it is played in."""

from attrs import Factory, frozen


@frozen
class World:
    """How far the campaign has followed the world. None is not following."""

    time: float | None = None  # in seconds
    scene: str | None = None  # the active one
    placed_as: dict[str, str] = Factory(dict)  # by monster, the UUID of another kind's actor that plays it


@frozen
class Nameplate:
    """A token that players can see, or an actor that has spoken in the chat."""

    uuid: str
    name: str  # the token's own
    monster: str = ""  # blank for a chest, a vehicle and the like
    individual: bool = False  # it is linked to its actor
    npc: bool = False  # until the GM says otherwise
    friendly: bool = False


@frozen
class KnownActor:
    nameplates: tuple[Nameplate, ...] = ()  # oldest first
    npc: bool | None = None  # the GM's word on its linked tokens
    character: str = ""  # the character of whom it is another shape
