"""What a GM can press, as the data attributes of a control."""


def command(name, /, **args):
    return {"command": name, "args": args}


def show(screen, **place):
    return {"show": {"screen": screen, **place}}


def share(form, **what):
    """A card of NEWEST_CARD is the newest private one."""
    place = {"screen": "share", "as": form, **what}
    return {"save": place, "name": "guide.html"} if form == "file" else {"dialog": place}


def print_sheet(sheet, **place):
    return {"host": "print", "args": {"screen": "print", "sheet": sheet, **place}}


def upload(*paths):
    return command("read-file") | {"upload": paths}


def restore(path):
    return {"host": "restore", "upload": (path,)}


NEWEST_CARD = "newest"
EXPORT = {"host": "export"}
PLAY = show("play")
ROLL = command("roll-encounter", lair="Run")
UNDO = command("undo")
APPLY = command("apply-import")
