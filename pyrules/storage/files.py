"""Our own JSON files: the save file, and witnessed lore."""

import base64
import binascii
import json
from typing import Any

from attrs import frozen

from pyrules.errors import Refusal
from pyrules.i18n import _
from pyrules.steps import Steps, finish
from pyrules.storage import long_json
from pyrules.text.names import slug

LARGEST_MB = 200


@frozen
class Upload:
    """A file from a form."""

    name: str
    data: str  # base64

    def content(self) -> bytes:
        try:
            return base64.b64decode(self.data)
        except (binascii.Error, ValueError):
            raise Refusal(_("The file did not arrive whole. Choose it again.")) from None


def file_name(campaign: str, kind: str) -> str:
    return f"{slug(campaign)}.{kind}.json"


def require_small_enough(size: int) -> None:
    if size > LARGEST_MB * 2**20:
        raise Refusal(_("The file is larger than {most} MB.", most=LARGEST_MB))


def read_own_file(content: bytes | bytearray, format: str, version: int, what: str) -> dict[str, Any]:
    """`own_file_steps`, all at once."""
    return finish(own_file_steps(content, format, version, what))


def own_file_steps(content: bytes | bytearray, format: str, version: int, what: str) -> Steps[dict[str, Any]]:
    """The file's JSON, if it is of this format and no newer than `version`."""
    require_small_enough(len(content))
    if not content or content.isspace():
        raise Refusal(_("The file is empty."))
    try:
        data = yield from long_json.parse(content.decode(json.detect_encoding(content)))
    except json.JSONDecodeError as error:
        message = _(
            "The file is cut off or is not JSON: line {line}, {why}.", line=error.lineno, why=error.msg
        )
        raise Refusal(message) from None
    except ValueError:
        data = None
    if not isinstance(data, dict) or data.get("format") != format or type(data.get("version")) is not int:
        raise Refusal(_("The file is not {what}.", what=what))
    require_known_format(data["version"], version)
    return data


def require_known_format(found: int, known: int) -> None:
    if found > known:
        raise Refusal(
            _(
                "This was saved by a newer Foreboding (format {found}; this one reads up to {known}). "
                "Nothing was changed. Update Foreboding to open it.",
                found=found,
                known=known,
            )
        )
