"""What a host can do. Views ask this, and never which host it is."""

from attrs import frozen


@frozen(kw_only=True)
class Host:
    has_actors: bool = False  # sheets that characters and monsters follow, which can be dropped on a screen
    has_scenes: bool = False  # its own tokens, on maps; otherwise Play shows the monsters in view
    has_chat: bool = False  # players have their own clients, which get cards and published guides
    owns_document: bool = False  # the whole browser tab is ours, with its landmarks, keys and theme
    lists_campaigns: bool = False  # it keeps several, and their backups


PAGE = Host(owns_document=True, lists_campaigns=True)
FOUNDRY = Host(has_actors=True, has_scenes=True, has_chat=True)
