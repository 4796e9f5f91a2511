"""The menus that lead to a game. Their code is dropped while one is played."""
