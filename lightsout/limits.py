"""How large a puzzle may be. The site reads these at build time, so they are stated once."""

MAX_STATES = 10
MAX_SIDE = 64
MAX_DENSE_SIDE = 24
"""For more than two states or the row-and-column rule, whose elimination is much slower."""
MAX_LIGHTS = 256
MAX_BUTTONS = 256
MAX_WIRES = 65_536
"""Lights changed, summed over the cells that have their own wiring."""
MAX_TEXT_BYTES = 1_000_000
MAX_BOARDS = 1_000
"""In one text. The command takes any number as JSON Lines."""
MAX_NESTING = 8
MAX_PICTURE_PIXELS = 60_000_000
"""Room for a 50-megapixel photo."""
MAX_PICTURE_CELLS = 20
"""Rows, and columns, of a board in a picture."""
PICTURE_SIDE = 800
"""A picture is scaled down to this longer side before it is read."""
