"""How much an import takes."""

from pyrules.errors import Refusal
from pyrules.i18n import _

MEGABYTE = 1024 * 1024
MOST_BYTES = 64 * MEGABYTE
MOST_UNPACKED = 256 * MEGABYTE  # a zip or a folder
MOST_ROWS = 50_000
MOST_COLUMNS = 300
MOST_TABLES = 1000
DEEPEST = 40
MOST_FILES = 20_000


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise Refusal(
            _(
                "The file holds {size} MB, which is too large. The limit is {most} MB.",
                size=-(-size // MEGABYTE),
                most=most // MEGABYTE,
            )
        )


def check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Refusal(_("The file has too many rows. The limit is {most:,}.", most=MOST_ROWS))


def check_columns(columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise Refusal(_("The file has too many columns. The limit is {most}.", most=MOST_COLUMNS))


def check_tables(tables: int) -> None:
    if tables > MOST_TABLES:
        raise Refusal(_("The file has too many tables. The limit is {most:,}.", most=MOST_TABLES))


def check_files(files: int) -> None:
    if files > MOST_FILES:
        raise Refusal(_("There are too many files. The limit is {most:,}.", most=MOST_FILES))


def too_deep() -> Refusal:
    return Refusal(_("The file is nested too deeply. The limit is {most} levels.", most=DEEPEST))
