"""Adding a game that has ended to the records."""

from reckoner.engine.records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.engine.game import Game
    from reckoner.ui.saver import Saver


def record(saver: "Saver", game: "Game") -> bool:
    """Add the game in place of any earlier ending of it, and say whether it beats anybody's best."""
    records = saver.load("records", Records) or Records({})
    recent = records.recent
    options = game.outline()["options"]
    records.withdraw(game)

    def bests() -> list[int]:
        return [records.summary(game.mode.name, options, who).best for who in game.who or [0]]

    before = bests()
    if leaving := records.add(game):
        saver.append("history", leaving)
        if records.games % 10 == 0:
            saver.append("attempts", [])  # the older attempts may make way, since ten whole games remain
    if records.recent != recent:
        saver.put("records", records.snapshot())
    return any(now > then > 0 for now, then in zip(bests(), before))


def tidy_records(saver: "Saver") -> None:
    """Records that have been upgraded are large, so they are made small before a game's code takes the room."""
    records = saver.load("records", Records)
    if records:
        leaving = records.shed()
        for start in range(0, len(leaving), 10):
            saver.append("history", leaving[start : start + 10])
        for _ in range(2):  # both slots are read each time
            saver.put("records", records.snapshot())
            saver.flush()
