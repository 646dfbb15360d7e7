import pytest

from pyrules import Game


class Table:
    """A GM at work on one region, sending commands as forms do."""

    def __init__(self):
        self.game = Game.new(starter=False, seed=1)
        self.campaign = self.game.campaign
        self.send("add-region", name="Fen")

    def send(self, command, /, **args):
        return self.game.send(command, args)

    @property
    def region(self):
        return self.campaign.regions["fen"]

    @property
    def spans(self):
        return [(row.low, row.high) for row in self.region.rows]

    def row(self, total):
        return next(row for row in self.region.rows if row.low <= total <= row.high)

    def write(self, total, column, text, index=0, command="set-cell"):
        return self.send(command, region="fen", row=self.row(total).id, column=column, index=index, text=text)

    def paste(self, total, column, text):
        return self.write(total, column, text, command="paste-cells")


@pytest.fixture
def gm():
    return Table()
