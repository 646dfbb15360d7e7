"""An evening's prep, typed in. Everything that the players must not learn has SECRET in it."""

from playwright.sync_api import expect

BESTIARY = """\
Name,Threat,Frequency,Famous,Type,Territory,Looks,Fact,True rumor,False rumor,Clearable
Cellar Rat,1,Common,,Beast,Cellars,A fat grey thing,It hates vinegar.,It steals buttons.,It sings.,
SECRET Hag,5,Rare,yes,SECRET Fey,SECRET Mills,A bent shape in flour,\
SECRET It fears bells.,SECRET It counts.,SECRET It melts.,yes
SECRET Crawler,3,Rare,,SECRET Vermin,SECRET Drains,Many pale legs,\
SECRET It is blind.,SECRET It hums.,SECRET It flies.,
"""

GRID = """\
## The Old Mill

| 1d6 | Monster | Number | Lair | Spoor | Tracks | Traces | Traces 2 | Clearable |
|---|---|---|---|---|---|---|---|---|
| 1-2 | Cellar Rat | 2d4 | A nest of sacks | Droppings | Small prints | Gnawed rope | SECRET squeak | |
| 3-4 | SECRET Hag | 1 | A door in the wheel | SECRET comb | Floury heels | SECRET knot | SECRET ash | yes |
| 5-6 | SECRET Crawler | 1 | SECRET drain | SECRET husk | SECRET dots | SECRET slime | SECRET click | |
"""


def paste(tab, text):
    tab.go("Import")
    tab.page.get_by_label("Paste a table").fill(text)
    tab.press("Read the text")
    tab.press("Import", tab.page.locator(".fb-heading"))
    expect(tab.title).not_to_have_text("Import preview")


def add_character(tab, name, level, advance="None", tracks=False):
    form = tab.page.get_by_role("form", name="A new character")
    form.get_by_label("Name").fill(name)
    form.get_by_label("Level").fill(str(level))
    form.get_by_label("Advance").select_option(label=advance)
    form.get_by_label("Can track").set_checked(tracks)
    tab.press("Add character")
    expect(tab.page.get_by_role("group", name=name)).to_be_visible()
    expect(form.get_by_label("Name")).to_have_value("")


def prepare(tab):
    tab.begin("The Mill", starter=False)
    paste(tab, BESTIARY)
    paste(tab, GRID)
    tab.go("Party")
    add_character(tab, "Ada", 2, "Monster Lore")
    add_character(tab, "Bram", 1, tracks=True)
    tab.go("Play")
    tab.page.get_by_role("combobox", name="Guard").select_option(label="Bram")
    tab.settle()
    expect(tab.title).to_have_text("The Old Mill")


def use_real_dice(tab):
    tab.go("Settings")
    tab.tick("Roll physical dice")
    tab.go("Play")
