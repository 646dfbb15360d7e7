"""What a page is made of, whether it was Markdown, HTML or plain text."""

from attrs import frozen

BOLD = 7  # the level of a heading that is only a line in bold


@frozen
class Line:
    """Bold type and links are written as in Markdown."""

    text: str
    indented: bool = False


@frozen
class Title:
    text: str
    level: int


@frozen
class Grid:
    rows: list[list[str]]
    headed: bool = False
    anchor: str = ""


@frozen
class Data:
    """YAML or JSON in a fence, or the page's front matter."""

    value: object
    front_matter: bool = False


Block = Line | Title | Grid | Data
