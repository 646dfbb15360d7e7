"""Our HTML as Markdown or plain text, so that whatever has a template can be copied."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from attrs import Factory, define

_EMPTY_TAGS = {"br", "hr", "img", "input"}
_BLOCKS = {"article", "blockquote", "caption", "div", "dl", "ol", "p", "section", "table", "ul"}
_HEADINGS = {"h1": "#", "h2": "##", "h3": "###", "h4": "####"}
_LEFT_OUT = {"button", "details", "form", "fb-rolls"}  # tags and classes
_MARKS = {"b": "**", "strong": "**", "s": "~~"}
# What Markdown, or a chat's or a notes app's kind of it, could take for markup.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#&$@^]|=(?==)|%(?=%)|:(?=//|\w+:)|(?<=\bwww)\.")
_STARTS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


@define
class _Element:
    tag: str
    classes: frozenset[str] = frozenset()
    children: list["_Element | str"] = Factory(list)

    def find(self, *tags: str) -> Iterator["_Element"]:
        for child in self.children:
            if isinstance(child, _Element):
                yield from [child] if child.tag in tags else child.find(*tags)


class _Parser(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.root = _Element("div")
        self._open = [self.root]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = dict(attrs)
        element = _Element(tag, frozenset((values.get("class") or "").split()))
        if "aria-hidden" not in values and _LEFT_OUT.isdisjoint({tag, *element.classes}):
            self._open[-1].children.append(element)
        if tag not in _EMPTY_TAGS:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _EMPTY_TAGS:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)


def _squeezed(text: str) -> str:
    return " ".join(text.split())


class _TextWriter:
    def escaped(self, text: str) -> str:
        return text

    def marked(self, text: str, mark: str) -> str:
        return text

    def line(self, text: str, prefix: str = "") -> str:
        return text

    def inline(self, node: _Element | str) -> str:
        if isinstance(node, str):
            return self.escaped(node)
        text = _squeezed("".join(map(self.inline, node.children)))
        if text and (node.tag == "dt" or (node.tag == "span" and "fb-caption" in node.classes)):
            return " " + self.marked(text if text[-1] in ".?!:" else f"{text}:", "**") + " "
        if "fb-tag" in node.classes:
            return f" ({text}) "
        return f" {self.marked(text, _MARKS[node.tag]) if text and node.tag in _MARKS else text} "

    def items(self, items: list[list[_Element]]) -> str:
        return "\n".join(self.line(_squeezed("".join(map(self.inline, item))), "-") for item in items)

    def table(self, rows: list[list[str]]) -> str:
        return "\n".join(" | ".join(row) for row in rows)

    def blocks(self, element: _Element) -> Iterator[str]:
        if element.tag in ("ul", "ol"):
            yield self.items([[item] for item in element.find("li")])
        elif element.tag == "dl":
            pairs = zip(element.find("dt"), element.find("dd"), strict=False)
            yield self.items([list(pair) for pair in pairs])
        elif element.tag == "table":
            for caption in element.find("caption"):
                yield from self.blocks(caption)
            rows = (row.find("th", "td") for row in element.find("tr"))
            yield self.table([[self.inline(cell).strip() for cell in row] for row in rows])
        elif "fb-jotting" in element.classes:
            text = "".join(child for child in element.children if isinstance(child, str))
            yield from (self.line(_squeezed(self.escaped(line))) for line in text.splitlines())
        else:
            yield from self._mixed(element)

    def _mixed(self, element: _Element) -> Iterator[str]:
        """Blocks, and the runs of text between them."""
        run, prefix = "", _HEADINGS.get(element.tag, "")
        for child in element.children:
            if isinstance(child, _Element) and (child.tag in _BLOCKS or child.tag in _HEADINGS):
                yield self.line(_squeezed(run), prefix)
                yield from self.blocks(child)
                run = ""
            else:
                run += self.inline(child)
        yield self.line(_squeezed(run), prefix)


class _MarkdownWriter(_TextWriter):
    def escaped(self, text: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", text)

    def marked(self, text: str, mark: str) -> str:
        return f"{mark}{text}{mark}"

    def line(self, text: str, prefix: str = "") -> str:
        plain = _STARTS_A_BLOCK.sub(r"\1\\", text)
        return text and f"{prefix} {plain}".lstrip()

    def table(self, rows: list[list[str]]) -> str:
        ruled = [*rows[:1], *(["---"] * len(row) for row in rows[:1]), *rows[1:]]
        return "\n".join(f"| {' | '.join(row)} |" for row in ruled)


def to_markdown(html: str) -> str:
    """Controls, icons and dice are left out, and users' text is escaped."""
    return "\n\n".join(filter(None, _MarkdownWriter().blocks(_Parser(html).root)))


def to_text(html: str) -> str:
    return "\n".join(filter(None, _TextWriter().blocks(_Parser(html).root)))
