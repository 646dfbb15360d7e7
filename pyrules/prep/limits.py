"""How much the GM can write. Each is far above real use."""

LONGEST_NAME = 200
LONGEST_TEXT = 2000
MOST_LINES = 100  # of a monster's facts, rumors, falsehoods or signs of one kind
MOST_ROWS = 1000
LONGEST_BLOCK = 1_000_000  # characters pasted into a grid
MOST_LEVEL = 100
MOST_MODIFIER = 20
LARGEST_PICTURE = 200_000  # bytes
