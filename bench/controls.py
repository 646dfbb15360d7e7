"""What a GM can press, as the data attributes of a control."""


def command(name, /, **args):
    return {"command": name, "args": args}


def show(screen, **place):
    return {"show": {"screen": screen, **place}}


def upload(path):
    return command("read-file") | {"upload": path}


def restore(path):
    return {"host": "restore", "upload": path}


EXPORT = {"host": "export"}
PLAY = show("play")
ROLL = command("roll-encounter", lair="Run")
UNDO = command("undo")
APPLY = command("apply-import")
