"""The device's face at its true size, for the window, the page and the circuit board alike.

Lengths are in millimetres, and places are measured right and down from the top left corner.
"""

from reckoner import keys

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width and height

SIZE = (85.0, 135.0)
CORNER_RADIUS = 4.0
SCREWS = ((6.6, 6.6), (78.4, 6.6), (6.6, 128.4), (78.4, 128.4))
SCREW_DIAMETER = 5.0

NAME = (42.5, 8.0)  # the middle of the printed name
WINDOW: Box = (13.0, 14.0, 59.0, 34.5)
PICTURE: Box = (15.0, 16.45, 55.01, 27.49)  # the pixels of a 2.42 inch panel

# The middles of the square buzzers and round lamps of players 1 and 2.
BUZZERS = {1: (13.5, 66.3), 2: (71.5, 66.3)}
BUZZER_WIDTH = 12.0
LAMPS = {1: (27.0, 66.3), 2: (58.0, 66.3)}
LAMP_DIAMETER = 5.0
SPEAKER = (42.5, 66.3)
SPEAKER_DIAMETER = 2.0

# The middle of each key's round cap. A printed frame goes round it and its legend.
KEYS = {
    key: (21.0 + 15 * column, 81.3 + 11.25 * row)
    for row, row_keys in enumerate(keys.ROWS)
    for column, key in enumerate(row_keys)
}
KEY_DIAMETER = 6.0
KEY_FRAMES: dict[str, Box] = {key: (x - 10.3, y - 5.2, 14.3, 10.4) for key, (x, y) in KEYS.items()}
LEGENDS = {key: "OK =" if key == keys.OK else keys.LABELS.get(key, key) for key in KEYS}
# A legend is beside its cap, which would hide it from a player if it were above.
LEGEND_PLACES = {key: (x - 6.7, y) for key, (x, y) in KEYS.items()}

# Where each player's lead goes in: odd players on the left edge, even ones on the right.
SOCKETS = {player: (0.0 if player % 2 else SIZE[0], 83.5 + 17 * ((player - 1) // 2)) for player in range(1, 7)}

# A pod, measured from its own corner. Its lead goes in at the middle of its top edge.
POD_SIZE = (32.0, 42.0)
POD_BUZZER = (16.0, 27.0)
POD_LAMP = (26.0, 10.0)

PLATE_COLOUR = "#17508f"
PRINT_COLOUR = "#ffffff"
BUZZER_COLOUR = "#dc3c32"
LAMP_COLOUR = "#ff5a3c"
KEY_COLOURS = {
    key: "#f4f4f0" if key in keys.DIGITS else "#4cb85c" if key == keys.OK else "#f5c832" for key in KEYS
} | dict.fromkeys((keys.DEL, keys.MENU), "#a9afb8")
