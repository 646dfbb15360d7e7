"""Ranges and fractions that a spreadsheet has turned into dates."""

import re
from datetime import date, timedelta

_MONTH_NAMES = (
    "jan jän ene gen sty янв", "feb fév fev lut фев", "mar mär mrz mrt мар", "apr avr abr kwi апр",
    "may mai mag mei maj май мая", "jun juin giu cze июн", "jul juil lug lip июл", "aug aoû ago sie авг",
    "sep set wrz сен", "oct okt ott out paź окт", "nov lis ноя", "dec dez déc dic gru дек",
)  # fmt: skip
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_FULL = re.compile(
    r"\d{4}[-/](\d\d?)[-/](\d\d?)(?:[ T][\d:.Z]+)?|(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}(?: [\d:]+)?"
    r"|(\d\d?)月(\d\d?)日"
)
_NAMED = re.compile(r"(?:(\d\d?)[-./ ]+)?([^\W\d]{3,9})\.?(?:[-/. ]+(\d\d?))?(?:,? \d{4}|-\d{2,4})?")


def undated(text: str) -> tuple[int, int] | None:
    """The two numbers, smaller first, that were taken for a date: "5-Jan" was 1-5, or 1/5."""
    numbers: list[int] = []
    if len(text) < 4 or len(text) > 30:
        return None
    if full := _FULL.fullmatch(text):
        numbers = [int(number) for number in full.groups() if number]
    elif (named := _NAMED.fullmatch(text.lower())) and (named[1] or named[3]):
        month = _MONTHS.get(named[2][:4]) or _MONTHS.get(named[2][:3])
        spelled_out = len(named[2]) > 4 and not re.search(r"(?:ary|ch|il|ust|ber)$", named[2])  # "2 Marids"
        numbers = [month, int(named[1] or named[3]) or 100] if month and not spelled_out else []
    elif re.fullmatch(r"4[0-9]{4}", text):  # a date shown as its serial number
        day = date(1899, 12, 30) + timedelta(int(text))
        numbers = [day.month, day.day]
    return (min(numbers), max(numbers)) if numbers else None
