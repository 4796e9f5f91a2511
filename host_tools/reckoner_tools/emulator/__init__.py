"""The emulated RP2040, running stock MicroPython."""
