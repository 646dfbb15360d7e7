"""Dice notation, and the sources that rules take their dice from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random, SystemRandom
from typing import TypeVar

from attrs import evolve, frozen

from pyrules.errors import Refusal
from pyrules.i18n import _, ngettext
from pyrules.text.amounts import plain_dice

T = TypeVar("T")
MOST_DICE = 100
MOST_FACES = 1000
LONGEST = 60

_TERM = re.compile(r"([+-])(?:(\d*)d(\d+|%)(?:k([hl])(\d*))?|(\d+))", re.ASCII)
_TIMES = re.compile(r"\(?(.+?)\)?[x×*](\d{1,6})", re.ASCII)


@frozen
class Term:
    count: int
    faces: int
    keep: int
    sign: int = 1
    lowest: bool = False  # the lowest dice are kept

    def total(self, results: Iterable[int]) -> int:
        return self.sign * sum(sorted(results, reverse=self.lowest)[-self.keep :])

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{'+' if self.sign > 0 else '-'}{self.count}d{self.faces}{keep}"


@frozen
class Notation:
    """Dice such as `2d6`, `1d8+1d12`, `3d6kh2` or `2d6x10`. A multiplier applies to the whole sum."""

    terms: tuple[Term, ...]
    bonus: int = 0
    times: int = 1

    @property
    def faces(self) -> tuple[int, ...]:
        """The size of each die, in order."""
        return tuple(term.faces for term in self.terms for _die in range(term.count))

    def total(self, results: Sequence[int]) -> int:
        left = iter(results)
        rolled = sum(term.total(next(left) for _die in range(term.count)) for term in self.terms)
        return (rolled + self.bonus) * self.times

    @property
    def totals(self) -> range:
        """Every total that can come up."""
        ends = [sorted((term.sign * term.keep, term.sign * term.keep * term.faces)) for term in self.terms]
        low, high = (self.bonus + sum(end[side] for end in ends) for side in (0, 1))
        return range(low * self.times, high * self.times + 1, self.times)

    def __str__(self) -> str:
        bonus = f"{self.bonus:+}" if self.bonus or not self.terms else ""
        text = ("".join(map(str, self.terms)) + bonus).removeprefix("+")
        if self.times == 1:
            return text
        return f"({text})x{self.times}" if len(self.terms) + bool(bonus) > 1 else f"{text}x{self.times}"


@lru_cache(512)
def parse(text: str) -> Notation:
    """Read dice as people type them, or refuse."""
    unreadable = Refusal(_("“{text}” is not dice. Write something like 2d6 or 1d4+1.", text=text[:LONGEST]))
    if len(text) > LONGEST or re.search(r"\d\s+\d", text):
        raise unreadable
    rest = re.sub("[−–]", "-", "".join(plain_dice(text).lower().split()))
    times = 1
    if multiplied := _TIMES.fullmatch(rest):
        rest, times = multiplied[1], int(multiplied[2])
    rest = rest if rest.startswith(("+", "-")) else f"+{rest}"
    if _TERM.sub("", rest) or not times:
        raise unreadable
    terms, bonus = [], 0
    for sign, count, faces, end, keep, number in (match.groups() for match in _TERM.finditer(rest)):
        if number:
            bonus += int(sign + number)
            continue
        many = int(count or 1)
        kept = many if keep is None else int(keep or 1)
        term = Term(many, 100 if faces == "%" else int(faces), kept, int(sign + "1"), end == "l")
        if not term.faces or not 0 < kept <= many:
            raise unreadable
        terms.append(term)
    too_many = sum(term.count for term in terms) > MOST_DICE
    if too_many or abs(bonus) > 10**6 or any(term.faces > MOST_FACES for term in terms):
        raise Refusal(
            _(
                "“{text}” is too large. The limit is {dice} dice of {faces} faces, plus a million.",
                text=text,
                dice=MOST_DICE,
                faces=MOST_FACES,
            )
        )
    return Notation(tuple(terms), bonus, times)


def playable(dice: str) -> str:
    """The dice as we spell them, or nothing if they can't be rolled."""
    try:
        return str(parse(dice))
    except Refusal:
        return ""


def with_advantage(dice: str, lowest: bool = False) -> str:
    """The same dice with one more of each size, of which the worst is dropped."""
    notation = parse(dice)
    terms = (evolve(term, count=term.count + 1, lowest=lowest == (term.sign > 0)) for term in notation.terms)
    return str(evolve(notation, terms=tuple(terms)))


def in_words(dice: str) -> str:
    """`2d20kh1` as "2d20 and keep the highest". Dice that drop none stay as they are."""
    notation = parse(dice)
    dropping = [term for term in notation.terms if term.keep < term.count]
    if not dropping:
        return str(notation)
    thrown = evolve(notation, terms=tuple(evolve(term, keep=term.count) for term in notation.terms))
    if len(notation.terms) > 1:
        return _("{dice} and drop the worst of each size", dice=thrown)
    (term,) = dropping
    if term.lowest:
        return ngettext(
            "{dice} and keep the lowest", "{dice} and keep the lowest {count}", term.keep, dice=thrown
        )
    return ngettext(
        "{dice} and keep the highest", "{dice} and keep the highest {count}", term.keep, dice=thrown
    )


def is_dice(_instance: object, _attribute: object, text: str) -> None:
    """An attrs validator, so that a save file can't bring in dice that no screen could read."""
    parse(text)


@frozen
class Roll:
    dice: str
    results: tuple[int, ...]
    summed: bool = False  # only the total was typed, so the results are one way to make it, and aren't shown

    @property
    def total(self) -> int:
        return parse(self.dice).total(self.results)


class Dice:
    """The system's random source or, given a seed, repeatable dice."""

    def __init__(self, seed: int | str | None = None) -> None:
        # A memory snapshot freezes the `random` module's own state.
        self._random = SystemRandom() if seed is None else Random(seed)

    def roll(self, dice: str, purpose: str) -> Roll:
        notation = parse(dice)
        return Roll(str(notation), tuple(self._random.randint(1, faces) for faces in notation.faces))

    def roll_check(self, dice: str, purpose: str, outcomes: Mapping[str, str]) -> Roll | str:
        """A check's dice, or an outcome that the GM names (C4). `outcomes` maps each name to its outcome."""
        return self.roll(dice, purpose)

    def pick(self, options: Sequence[T]) -> T:
        """An even draw that no rule gives dice for."""
        return self._random.choice(options)

    def sample(self, options: Sequence[T], most: int) -> list[T]:
        return self._random.sample(options, min(most, len(options)))


class DiceWanted(Exception):
    """The GM is rolling by hand, and this roll comes next."""

    def __init__(self, dice: str, purpose: str, outcomes: Sequence[str], typed: tuple[str, ...]) -> None:
        self.dice = dice
        self.purpose = purpose
        self.outcomes = outcomes  # of a check, which the GM may name
        self.check = bool(outcomes)
        self.in_words = in_words(dice)
        self.typed = typed  # the answers so far


class Mistyped(Refusal):
    """An answer doesn't fit its roll."""

    def __init__(self, why: str, wanted: DiceWanted) -> None:
        super().__init__(why)
        self.wanted = wanted


class Typed(Dice):
    """Physical dice (C4): one answer for each roll, in order.

    An answer gives each die ("3 4"), their total, or for a check an outcome's name. A blank is rolled
    for you, and so are the rolls after the last answer, unless `ask` is set.
    """

    def __init__(self, *answers: str | int, ask: bool = False, seed: int | None = None) -> None:
        super().__init__(seed)
        self._left = list(map(str, answers))
        self._given: list[str] = []
        self._ask = ask

    def _take(self, dice: str, purpose: str, outcomes: Sequence[str] = ()) -> tuple[str, DiceWanted]:
        wanted = DiceWanted(dice, purpose, outcomes, tuple(self._given))
        if not self._left and self._ask:
            raise wanted
        answer = self._left.pop(0).strip() if self._left else ""
        self._given.append(answer or " ".join(map(str, super().roll(dice, purpose).results)))
        return self._given[-1], wanted

    def roll(self, dice: str, purpose: str) -> Roll:
        return _read_faces(*self._take(dice, purpose)) if parse(dice).terms else super().roll(dice, purpose)

    def roll_check(self, dice: str, purpose: str, outcomes: Mapping[str, str]) -> Roll | str:
        answer, wanted = self._take(dice, purpose, tuple(dict.fromkeys(outcomes.values())))
        named = answer.replace("_", " ").title()
        return outcomes[named] if named in outcomes else _read_faces(answer, wanted)


def _read_faces(answer: str, wanted: DiceWanted) -> Roll:
    notation = parse(wanted.dice)
    words = re.findall(r"[^\s,;+]+", answer)
    results = [int(word) if re.fullmatch(r"[0-9]{1,4}", word) else -1 for word in words]
    if len(results) == len(notation.faces):
        # Ten-sided and percentile dice show their top face as 0 or 00.
        results = [
            f if r == 0 and f in (10, 100) else r for r, f in zip(results, notation.faces, strict=True)
        ]
        if all(1 <= result <= faces for result, faces in zip(results, notation.faces, strict=True)):
            return Roll(str(notation), tuple(results))
    if len(results) == 1 and (faces := _faces_for(notation, results[0])):
        return Roll(str(notation), faces, summed=len(faces) > 1)
    why = _(
        "“{answer}” can't come up on {dice}. Type the total, or each die with spaces between.",
        answer=answer[:60],
        dice=in_words(wanted.dice),
    )
    raise Mistyped(why, wanted)


def _faces_for(notation: Notation, typed: int) -> tuple[int, ...]:
    """Faces that give the dice's own sum or, failing that, the total with its bonus and multiplier."""
    sums = Notation(notation.terms).totals
    totals = next((each for each in (sums, notation.totals) if typed in each and typed >= 0), None)
    if totals is None:
        return ()
    spare, faces = totals.index(typed), []
    for term in notation.terms:
        steps = min(spare, term.keep * (term.faces - 1))
        spare -= steps
        even, odd = divmod(steps, term.keep)
        kept = [even + (die < odd) for die in range(term.keep)]
        kept = [1 + step if term.sign > 0 else term.faces - step for step in kept]
        faces += kept + [term.faces if term.lowest else 1] * (term.count - term.keep)
    return tuple(faces)
