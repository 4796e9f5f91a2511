"""The virtual board. Apart from picture.py, it also runs under the unix MicroPython."""
