"""The pin table: GPIO numbers for both builds. The drivers, the self-test and the drawings all read it."""

PANEL_I2C = 0
PANEL_SDA = 0
PANEL_SCL = 1
PANEL_RESET = 27  # for a module that has a RES pin

# The keypad's nine wires in connector order: four columns from the left, then five rows from the bottom.
KEYPAD = (2, 3, 4, 5, 6, 7, 8, 9, 10)
KEYPAD_COLUMNS = 4

# One of each for players 1 to 6. A buzzer switches to ground; a lamp lights when its pin is high.
BUZZERS = (16, 17, 18, 19, 20, 21)
LAMPS = (11, 12, 13, 14, 15, 22)

SPEAKER = 26

# Inside the Pico: VSYS divided by three, and the pin that a Pico W needs high to read it.
BATTERY = 29
BATTERY_ENABLE = 25

# Inside a Pico that has no radio: high while USB supplies power.
USB_POWER = 24

# The register that holds every pin's level, one bit each, on the RP2040 and the RP2350 alike.
LEVELS_REGISTER = 0xD0000004
