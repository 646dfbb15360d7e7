"""The live actors and the token that come with a request."""

from typing import Any

from attrs import frozen

from pyrules.engine.command import Clicked, Context
from pyrules.systems import refresh

Json = dict[str, Any]


@frozen
class FoundryToken:
    id: str
    actor: Json | None = None
    hidden: bool = False


@frozen(kw_only=True)
class WithActors:
    system: str = ""
    secret: str = ""  # known only to GMs
    actors: tuple[Json, ...] = ()
    token: FoundryToken | None = None

    def read_actors(self, context: Context) -> None:
        """Bring characters and monsters up to date with their sheets."""
        context.with_actors = frozenset(
            str(actor.get("id")) for actor in self.actors if actor.get("character")
        )
        for actor in self.actors:
            refresh(context, self.system, actor, self.secret)
        if token := self.token:
            id = refresh(context, self.system, token.actor, self.secret) if token.actor else ""
            context.clicked = Clicked(token.id, id if id in context.campaign.monsters else "", token.hidden)
