"""Matching a class list to the games that were collected."""

from collections import defaultdict
from collections.abc import Sequence

from reckoner_tools.classroom.collected import Played
from reckoner_tools.classroom.roster import Roster
from reckoner_tools.wording import counted, natural_order, warn


def name_pupils(games: Sequence[Played], roster: Roster | None) -> None:
    """Give the class list's names to the games that a lesson did not name. It says where it could not."""
    unnamed = [game for game in games if not game.listed]
    _name_on_page([game for game in unnamed if game.on_page], roster)
    if roster and (at_tables := [game for game in unnamed if not game.on_page]):
        _name_by_seat(at_tables, roster)


def _name_on_page(games: Sequence[Played], roster: Roster | None) -> None:
    strangers = set()
    files = defaultdict(set)
    for game in games:
        for player, typed in enumerate(game.names):
            whole = roster.meant_by(typed) if roster else typed
            if typed and not whole:
                strangers.add(typed)
            game.names[player] = whole or typed
            files[whole or typed, game.code].add(game.device)
    if strangers:
        warn(f"these are not one pupil of the class list, so rename their files: {'; '.join(sorted(strangers))}.")
    if shared := sorted({name for (name, _), devices in files.items() if name and len(devices) > 1}):
        warn(f"these played one game code in several files, and each counts as one pupil: {'; '.join(shared)}.")


def _name_by_seat(unnamed: Sequence[Played], roster: Roster) -> None:
    if not roster.has_devices:
        places: dict[str, int] = {}
        for game in unnamed:
            places[game.device] = max(places.get(game.device, 0), game.result.seats[game.result.people - 1] + 1)
        if sum(places.values()) != len(roster.pupils):
            seats = counted(sum(places.values()), "seat")
            warn(f"the class list has {len(roster.pupils)} names for {seats}. Add a Device column to match them.")
            return
        roster = roster.dealt(places)
        warn("the class list has no Device column, so its names were given out in the order of the devices.")
    seating = {device: roster.at(device) for device in {game.device for game in unnamed}}
    for game in unnamed:
        names, result = seating[game.device], game.result
        if result.people == 1 and any(names):
            # There is no telling which of those who share a device played alone on it.
            sharing = list(filter(None, names))
            own = [name for name in sharing if game.names[0] and name.lower().startswith(game.names[0].lower())]
            game.names, game.listed = [" & ".join(own or sharing)], True
        elif any(names):
            game.names = [(names[seat : seat + 1] or [""])[0] for seat in result.seats[: result.people]]
            game.listed = True
    if strangers := sorted((device for device, names in seating.items() if not names), key=natural_order):
        warn(f"the class list has nobody at {', '.join(strangers)}.")
