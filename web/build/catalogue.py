"""Prints the interface text of the Python and the templates, as a Foundry language file."""

import hashlib
import json

from babel.messages.extract import extract_from_dir

SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]


def key(text: str) -> str:
    """Foundry reads a dot in a key as nesting, so the sentence itself won't do."""
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def main() -> None:
    found = extract_from_dir("pyrules", SOURCES, {"**.html": {"silent": "false"}}, {"_": None, "N_": None})
    texts = sorted({text for _file, _line, text, *_rest in found if isinstance(text, str)})
    print(json.dumps({"FOREBODING": {"Words": {key(text): text for text in texts}}}, indent=2))


if __name__ == "__main__":
    main()
