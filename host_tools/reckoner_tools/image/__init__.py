"""Compiling the firmware, and packing it with MicroPython into one UF2 file."""
