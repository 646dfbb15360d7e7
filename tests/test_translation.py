import io

import pytest
from babel.messages.pofile import read_po

from pyrules.i18n import PLURAL_RULE, _, ngettext, set_translation
from web.build.catalogue import key, language_file

RUSSIAN = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2);\\n"

msgid "{count} wolf"
msgid_plural "{count} wolves"
msgstr[0] "{count} волк"
msgstr[1] "{count} волка"
msgstr[2] "{count} волков"

msgid "Lair"
msgstr "Логово"

msgid "Spoor"
msgstr ""

msgctxt "FOREBODING.Tools.Turn"
msgid "Pass a Turn"
msgstr "Ход"
"""


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_translation({})


def wolves(*counts):
    return [ngettext("{count} wolf", "{count} wolves", count) for count in counts]


def test_english_has_two_forms():
    assert wolves(0, 1, 2) == ["0 wolves", "1 wolf", "2 wolves"]


def test_a_translation_brings_its_own_plural_forms():
    file = language_file(read_po(io.StringIO(RUSSIAN)))["FOREBODING"]
    english = (PLURAL_RULE, "{count} wolf", "{count} wolves", "Lair", "Spoor")
    set_translation({text: file["Words"].get(key(text).rpartition(".")[2], "") for text in english})
    assert wolves(21, 3, 12) == ["21 волк", "3 волка", "12 волков"]
    assert (_("Lair"), _("Spoor"), file["Tools"]) == ("Логово", "Spoor", {"Turn": "Ход"})
    assert ngettext("{count} eel", "{count} eels", 21) == "21 eels"
