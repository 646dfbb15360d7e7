"""Where play stands: the guard, the Turn, and what waits on the next roll.

A row is named by its key: its id in the region's own table, and "table/id" in any other.
"""

from attrs import frozen

from pyrules.model.clock import USUAL_CLOCK, Clock, Time
from pyrules.model.regions import Column


@frozen
class Waiting:
    """The modifier on the next roll of the distinct die (W15)."""

    modifier: int = 0  # as the players believe it
    cause: Column | None = None
    misread_row: str = ""  # secret: the party is walking towards this row's monster (W13)


@frozen
class Trail:
    """Tracks that the party may follow or turn from."""

    card: str
    row: str
    misread: bool = False  # secret


@frozen
class FoundLair:
    """A lair that waits for the party's decision (W5). An empty one holds nothing up."""

    card: str
    row: str
    empty: bool = False


@frozen
class Watch:
    region: str = ""
    guard: str = ""
    turn: int = 0
    checked_turn: int = 0  # the Turn of the last check
    waiting: Waiting = Waiting()
    trail: Trail | None = None
    lair: FoundLair | None = None
    called: str = ""  # the card that asks the guard to roll
    in_view: tuple[str, ...] = ()  # tokens' ids
    clock: Clock = USUAL_CLOCK
    rota: tuple[str, ...] = ()  # the guard of each watch in turn; a blank keeps the last
    until: int = 0  # the Turn that time was passing to, when something stopped it
    reaction_modifier: int = 0  # the party's, such as its speaker's CHA

    @property
    def time(self) -> Time:
        return self.clock.time(self.turn)

    @property
    def watches_passed(self) -> int:
        return self.turn // self.clock.turns_per_watch


@frozen
class Mark:
    """A cell that the guard has filled in (W2)."""

    row: str
    face: int
    text: str = ""  # the sign
    monster: str = ""  # only if it was met
    others: tuple[str, ...] = ()  # the rest of its group
    lead: str = ""  # the region's row that led here, if any
    rolls: str = ""  # the rolls that led on from that row


@frozen
class Survey:
    """What the party has found in one region."""

    handle: str
    marks: tuple[Mark, ...] = ()
    cleared: tuple[str, ...] = ()  # rows' keys (W14)
