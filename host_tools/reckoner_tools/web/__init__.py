"""Reckoner as one web page. session.py, and whatever it imports, also runs in the page, under MicroPython."""
