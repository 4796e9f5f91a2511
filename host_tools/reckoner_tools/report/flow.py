"""Space that is taken from the top of a page down, and then from the next page."""

from reckoner_tools.worksheet.paper import Box, Paper


class Flow:
    def __init__(self, paper: Paper, footer: str) -> None:
        self._paper, self._footer = paper, footer
        self._free = Box(0, 0, 0, 0)

    def fits(self, height: float) -> bool:
        """Starts a page if it does not."""
        if height <= self._free.height:
            return True
        self._free = self._paper.page(f"Page {self._paper.pages + 1}", self._footer)
        return False

    def take(self, height: float) -> Box:
        self.fits(height)
        box, self._free = self._free._replace(height=height), self._free.inset(height)
        return box

    def heading(self, words: str, note: str, keep: float) -> None:
        """It stays on one page with the next `keep` millimetres."""
        self.fits(13 + keep)
        box = self.take(13)
        self._paper.text(box.x, box.y + 10, words, 13)
        self._paper.text(box.right, box.y + 10, note, 9, align=1, width=box.width - 62, grey=True)

    def paragraph(self, words: str) -> None:
        for line in self._paper.wrap(words, 10, self._free.width):
            box = self.take(5)
            self._paper.text(box.x, box.y + 3.8, line, 10)
