"""The interface's text as one gettext catalogue, and a translation of it as a Foundry language file.

python web/build/catalogue.py                  the cards' and screens' English, as a language file
python web/build/catalogue.py lang/en.json     the catalogue, with that file's text too
python web/build/catalogue.py fr.po            that translation, as a language file
"""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
PLURAL_RULE = "n != 1"  # as in pyrules.i18n


def key(text: str) -> str:
    """Foundry reads a dot in a key as nesting, so the sentence itself won't do."""
    return f"FOREBODING.Words.{hashlib.sha256(text.encode()).hexdigest()[:10]}"


def python_catalogue() -> Catalog:
    catalogue = Catalog(project="Foreboding", fuzzy=False, header_comment="")
    for file, line, text, *_rest in extract_from_dir(
        "pyrules", SOURCES, {"**.html": {"silent": "false"}}, KEYWORDS
    ):
        if text:
            catalogue.add(text, locations=[(file, line)])
    return catalogue


def _flat(texts: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in texts.items():
        yield from _flat(value, f"{prefix}{name}.") if isinstance(value, dict) else [(prefix + name, value)]


def language_file(catalogue: Catalog, english: bool = False) -> dict[str, Any]:
    """A message with a context is the module's own, and the context is its key."""
    texts = {key(PLURAL_RULE): PLURAL_RULE if english else catalogue.plural_expr}
    for message in catalogue:
        forms = message.id if english else message.string
        if not message.id or not forms or message.fuzzy:
            continue
        if message.pluralizable:
            texts |= {key(message.id[0]): forms[0], key(message.id[1]): "\0".join(forms[1:])}
        else:
            texts[message.context or key(str(message.id))] = str(forms)
    nested: dict[str, Any] = {}
    for path, text in sorted(texts.items()):
        *folders, name = path.split(".")
        place = nested
        for folder in folders:
            place = place.setdefault(folder, {})
        place.update({name: text} if text.strip("\0") else {})
    return nested


def main(path: str = "") -> None:
    if path.endswith(".json"):
        catalogue = python_catalogue()
        for context, text in _flat(json.loads(Path(path).read_bytes())):
            catalogue.add(text, context=context)
        write_po(sys.stdout.buffer, catalogue)
    elif path:
        with Path(path).open("rb") as file:
            print(json.dumps(language_file(read_po(file)), indent=2))
    else:
        print(json.dumps(language_file(python_catalogue(), english=True), indent=2))


if __name__ == "__main__":
    main(*sys.argv[1:])
