"""A page's blocks, a heading at a time: each section is a stat block, or holds tables, lists and prose."""

from itertools import groupby
from string import capwords

from attrs import Factory, define, evolve

from pyrules.importers.contents import Contents, Record
from pyrules.importers.fields import Field, field_of, words_for
from pyrules.importers.files import title_of
from pyrules.importers.formats.blocks import BOLD, Block, Data, Grid, Line, Title
from pyrules.importers.formats.data import add_data
from pyrules.importers.formats.grids import add_grid
from pyrules.importers.formats.lists import add_lists
from pyrules.importers.formats.records import record_of
from pyrules.importers.formats.stat_blocks import (
    details_in,
    full_name,
    is_part_of_block,
    is_stat_block,
    record_of_blocks,
    with_name_headings,
)
from pyrules.importers.reading import Place
from pyrules.steps import Steps, portion
from pyrules.text.rows import read_name


@define
class _Section:
    place: Place
    level: int
    blocks: list[Block] = Factory(list)


def add_page(contents: Contents, place: Place, blocks: list[Block]) -> Steps[None]:
    front = blocks[0].value if blocks and isinstance(blocks[0], Data) and blocks[0].front_matter else None
    about = record_of(front) if isinstance(front, dict) else {}
    title = next((text for key, text in about.items() if field_of(key) is Field.NAME), "")
    before = len(contents.stat_blocks), len(contents.left_out)
    blocks = yield from portion(with_name_headings(blocks[front is not None :]), 0, 0.3)
    sections = _sections(evolve(place, title=title or place.title), blocks)
    at = 0
    while at < len(sections):
        done = 0.3 + 0.7 * at / len(sections)
        yield done
        count = _length_of_block(sections, at)
        blocks = _add_stat_block(contents, sections[at : at + count]) if count else sections[at].blocks
        yield from portion(_add_blocks(contents, sections[at].place, blocks), done, done)
        at += count or 1
    if about:
        _add_front_matter(contents, place, about, *before)


def _sections(place: Place, blocks: list[Block]) -> list[_Section]:
    sections = [_Section(place, 0)]
    path = sections[:]
    for block in blocks:
        if not isinstance(block, Title):
            sections[-1].blocks.append(block)
            continue
        path = [section for section in path if section.level < block.level]
        chapters = tuple(section.place.title for section in path if section.place.title)
        path.append(_Section(evolve(place, title=read_name(block.text), chapters=chapters), block.level))
        sections.append(path[-1])
    return sections


def _length_of_block(sections: list[_Section], start: int) -> int:
    """How many sections from `start` on make one stat block, with "Actions" and the like. Or none."""
    first, end = sections[start], start + 1
    if "encounter" in first.place.title.lower():
        return 0
    while end < len(sections) and words_for("parts_of_a_block").match(sections[end].place.title):
        end += 1
    if not _has_stats(sections[start:end]):
        return 0
    for later in sections[end : end + 30]:
        under_it = later.level > first.level or words_for("parts_of_a_block").match(later.place.title)
        tabled = any(isinstance(block, Grid) and not is_part_of_block(block) for block in later.blocks)
        if not under_it or tabled or _has_stats([later]) or (first.level == 0 and later.level < BOLD - 5):
            break
        end += 1
    return end - start


def _has_stats(sections: list[_Section]) -> bool:
    return is_stat_block(
        dict(pair for one in sections for block in one.blocks[:60] for pair in details_in(block))
    )


def _add_stat_block(contents: Contents, sections: list[_Section]) -> list[Block]:
    """Returns the blocks that are no part of it, such as a table to roll on."""
    place = sections[0].place
    generic = not place.title or words_for("parts_of_a_block").match(place.title)
    name = (
        [title_of(place.file), *place.chapters][-1]
        if generic
        else full_name(place.chapters[-1:], place.title)
    )
    name = capwords(name) if name.isupper() and len(name) > 3 else name
    blocks = list(sections[0].blocks)
    for section in sections[1:]:
        blocks += [Title(section.place.title, section.level), *section.blocks]
    contents.stat_blocks.append((place, record_of_blocks(name, filter(is_part_of_block, blocks))))
    return [block for block in blocks if not is_part_of_block(block)]


def _add_blocks(contents: Contents, place: Place, blocks: list[Block]) -> Steps[None]:
    caption = ""
    runs = [list(run) for _is_line, run in groupby(blocks, lambda block: isinstance(block, Line))]
    for run in runs:
        lines = [block for block in run if isinstance(block, Line)]
        if lines and run is not runs[-1] and len(lines[-1].text) < 60 and lines[-1].text.endswith(":"):
            caption = "" if place.title else lines.pop().text.strip("*_: ")
        yield from add_lists(contents, place, lines)
        for block in run:
            if isinstance(block, Grid):
                its = evolve(place, title=place.title or caption, anchor=block.anchor)
                yield from add_grid(contents, its, block.rows, block.headed)
            elif isinstance(block, Data):
                yield from add_data(contents, place, block.value)


def _add_front_matter(contents: Contents, place: Place, about: Record, blocks: int, left_out: int) -> None:
    """It describes the page's one monster, if the page has one or if it gives stats itself."""
    found = contents.stat_blocks[blocks:]
    fields = set(map(field_of, about))
    if len(found) == 1:
        found[0][1].update(
            {key: text for key, text in about.items() if field_of(key) is not Field.NAME} | found[0][1]
        )
    elif not found and (is_stat_block(about) or ("statblock" in about and Field.THREAT in fields)):
        prose = [one for one in contents.left_out[left_out:] if one.minor]
        contents.left_out[left_out:] = [one for one in contents.left_out[left_out:] if not one.minor]
        text = "\n".join(line for one in prose for line in one.texts)
        named = {} if Field.NAME in fields else {"Name": title_of(place.file)}
        contents.stat_blocks.append((place, named | about | ({"Details": text} if text else {})))
    else:
        contents.leave_text(place, (f"{key}: {text}" for key, text in about.items()))
