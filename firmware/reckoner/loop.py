"""The one loop, which carries presses and time to the app and its screen, lamps and tunes to the board."""

from reckoner.board.panel import DIM, OFF, PAGES
from reckoner.viper import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from reckoner.device import Device
    from reckoner.engine.settings import Settings
    from reckoner.ui.app import App

DIM_MS = const(60_000)
SLEEP_MS = const(300_000)
NO_PANEL = "Reckoner: no panel answers at 0x3C or 0x3D. Check its power, and the SDA and SCL wires."
_FLAT_SLEEP_MS = const(8000)
_TICK_MS = const(50)
_POLL_MS = const(2)  # machine.idle() would wake four times as often, for keys that answer under 1 ms sooner
_NAP_MS = const(30)  # shorter than the quickest tap, because no pin can end a nap
_REFRESH_MS = const(500)
_SEARCH_MS = const(100)
_PANEL_WAKES_MS = const(500)
_BATTERY_MS = const(5000)
# Garbage is collected as soon as the loop comes to rest after a key, or after a few frames. Left longer, it would be
# collected in the middle of an answer, and scatter what lasts through the free space. It is counted in idle turns.
_FRAME_GARBAGE = const(9)
_GARBAGE_AT_REST = const(36)
_GARBAGE_AT_WORK = const(200)
_SLICES_PER_TURN = const(6)  # for a long job, since a turn costs as much as a short slice


class Loop:
    def __init__(self, device: "Device", app: "App") -> None:
        self.working = False  # the app has a job that wants another slice
        self.asleep = False
        self._app = app
        self._device = device
        self._keypad = device.keypad
        self._buzzers = device.buzzers
        self._panel = device.panel
        self._speaker = device.speaker
        self._time = device.time
        self._ticks_ms = device.time.ticks_ms
        self._ticks_diff = device.time.ticks_diff
        self._turned_ms = self._due_ms = self._ticks_ms()
        self._settings: Settings = {}
        self._dimmed = False
        self._frame_owed = True
        self._garbage = 0
        # Counts of milliseconds rather than moments, so that none of them wraps.
        self._untold_ms = self._untouched_ms = self._panel_away_ms = self._refresh_in_ms = self._battery_in_ms = 0
        app.loader.bundle = device.bundle

    def step(self) -> None:
        """Take a turn if there is anything to do, or else wait a little."""
        if self.asleep:
            self._nap()
        elif self._keypad.scan() or self._buzzers.pending or self._ticks_diff(self._ticks_ms(), self._due_ms) >= 0:
            self._turn()
        else:
            self._time.sleep_ms(_POLL_MS)

    def _turn(self) -> None:
        app, buzzers = self._app, self._buzzers
        now_ms = self._ticks_ms()
        elapsed_ms = self._ticks_diff(now_ms, self._turned_ms)
        self._turned_ms = now_ms

        touched = self._deliver()
        # The game's clock stands still while nobody can see the game. After a press it waits for the next turn.
        self._untold_ms += elapsed_ms * self._panel.present
        if self._panel.present and not touched:
            app.tick(self._untold_ms)
            self._untold_ms = 0
        buzzers.armed &= app.armed
        # A press is answered, and a frame finished, before any background work.
        if touched:
            self.working = not app.busy or self._work()
        else:
            self.working = app.busy if self._frame_owed else self._work()
        if not touched and self._keypad.scan():
            return  # a key came during that slice, and would make the frame out of date
        self._watch_battery(elapsed_ms)

        self._untouched_ms = 0 if touched or not app.may_sleep else self._untouched_ms + elapsed_ms
        # Players can stare at an open grid for minutes.
        dimmed = self._untouched_ms >= (SLEEP_MS - DIM_MS if app.armed else DIM_MS)
        if app.settings is not self._settings or dimmed != self._dimmed:
            self._dimmed = dimmed
            self._apply_settings()
        if app.tune is not None:
            self._speaker.play(app.tune)
            app.tune = None
        self._speaker.update()
        self._watch_panel(elapsed_ms, touched or self.working)
        drawn = app.draw()
        if drawn or self._frame_owed:
            self._send_frame()
        # Nobody can win before everybody can see.
        if not self._frame_owed:
            app.shown()
            if app.unsaved:
                self._shut_race()
                self._keypad.scan_during(app.save, self._pressed)
            buzzers.armed = app.armed if self._panel.present and not (app.unsaved and _several(app.armed)) else 0
        link = self._device.link
        if link:
            link.serve(app, drawn)
        self._garbage += 1 + _FRAME_GARBAGE * drawn + _GARBAGE_AT_REST * touched
        resting = not (self.working or self._frame_owed)
        if self._garbage >= (_GARBAGE_AT_REST if resting else _GARBAGE_AT_WORK) and not self._keypad.scan():
            self._garbage = 0
            self._device.collect()
            if resting:
                app.loader.fill_holes()

        if self.working or self._frame_owed or app.unsaved:
            self._due_ms = now_ms
        elif self._untouched_ms >= (_FLAT_SLEEP_MS if app.flat else SLEEP_MS):
            self._fall_asleep()
        else:
            self._due_ms = self._time.ticks_add(now_ms, _POLL_MS if link and link.hurry else _TICK_MS)
            note_ends_ms = self._speaker.note_ends_ms
            if note_ends_ms is not None and self._ticks_diff(note_ends_ms, self._due_ms) < 0:
                self._due_ms = note_ends_ms

    def _shut_race(self) -> None:
        """Flash writes turn interrupts off. A lone buzzer's press is latched meanwhile, but a race's order is lost."""
        if _several(self._buzzers.armed):
            self._buzzers.armed = 0

    def _pressed(self) -> bool:
        """Keep the tune going in the middle of long work, and say whether a press is waiting."""
        self._speaker.update()
        return self._keypad.scan() or self._buzzers.pending

    def _work(self) -> bool:
        """Run some slices, stopping for any press or a finished answer, and say whether there is more to do."""
        app = self._app
        for _ in range(_SLICES_PER_TURN):
            working = app.work()
            self._buzzers.armed &= app.armed
            if not working or app.stale or self._pressed():
                break
        return working

    def _deliver(self) -> bool:
        """Hand the app every waiting press, buzzers first, and say whether there were any."""
        app, buzzers, typed = self._app, self._buzzers, self._keypad.typed
        touched = buzzers.pending or bool(typed)
        if app.flat:
            self._forget_presses()
        if buzzers.pending:
            if win := buzzers.take_winner():
                # The app may have shut the race in the instant between the press and the disarming.
                if app.armed >> win[0] & 1:
                    app.buzz(*win)
                else:
                    app.press(win[0], -1)
            while press := buzzers.take_press():
                app.press(*press)
        while typed:
            app.key(typed.pop(0))
            buzzers.armed &= app.armed
        return touched

    def _forget_presses(self) -> None:
        self._keypad.forget()
        self._buzzers.take_winner()
        while self._buzzers.take_press():
            pass

    def _watch_battery(self, elapsed_ms: int) -> None:
        self._battery_in_ms -= elapsed_ms
        if self._battery_in_ms <= 0:
            self._battery_in_ms = _BATTERY_MS
            percent, millivolts = self._device.battery.read()
            if percent == 0 and not self._app.flat:
                self._buzzers.armed = self._untouched_ms = 0
            self._app.battery(percent, millivolts)

    def _apply_settings(self) -> None:
        settings = self._settings = self._app.settings
        brightness = OFF if self.asleep else DIM if self._dimmed else DIM + settings["contrast"]
        self._panel.configure(settings["panel"], settings["flipped"], brightness)
        self._speaker.set_volume(settings["volume"])
        if self._keypad.backwards != bool(settings["keypad_reversed"]):
            self._keypad.connect(not self._keypad.backwards)
        self._frame_owed = True

    def _watch_panel(self, elapsed_ms: int, hurried: bool) -> None:
        """Keep the panel set up, and show the app's lamps, or blink them all while the panel is missing."""
        panel = self._panel
        self._refresh_in_ms -= elapsed_ms
        if self._refresh_in_ms <= (-_REFRESH_MS if hurried and panel.present else 0):
            panel.refresh()
            self._refresh_in_ms = _REFRESH_MS if panel.present else _SEARCH_MS
            self._frame_owed = True
        was_away_ms = self._panel_away_ms
        away_ms = self._panel_away_ms = 0 if panel.present else was_away_ms + elapsed_ms
        if away_ms < _PANEL_WAKES_MS:
            self._device.lamps.show(self._app.lamps)
        else:
            self._device.lamps.show(63 if away_ms // 500 & 1 else 0)
            # Said every five seconds, for a terminal that is opened later.
            if (away_ms - _PANEL_WAKES_MS) // 5000 != (was_away_ms - _PANEL_WAKES_MS) // 5000:
                self._device.say(NO_PANEL)

    def _send_frame(self) -> None:
        canvas = self._app.canvas
        pixels, first = canvas.pixels, 0 if self._frame_owed else canvas.kept_rows >> 3
        self._frame_owed = True
        for page in range(first, PAGES):
            if self._panel.send(pixels, page):
                self._speaker.update()
                # A key makes the rest of this frame out of date, so the next turn finishes it.
                if self._keypad.scan():
                    return
        self._frame_owed = False

    def _fall_asleep(self) -> None:
        """A game is paused and saved first, which takes another turn or two."""
        if self._app.pause():
            self._due_ms = self._turned_ms
            return
        self.asleep = True
        self._apply_settings()
        self._device.lamps.show(0)
        self._speaker.play(())

    def _nap(self) -> None:
        if self._keypad.scan() or self._buzzers.pending:
            self._forget_presses()  # the waking press does nothing else
            self.asleep = False
            self._settings = {}
            self._untouched_ms = self._battery_in_ms = 0
            self._turned_ms = self._due_ms = self._ticks_ms()
        elif self._device.battery.on_usb():
            if self._device.link:
                self._device.link.serve(self._app)
            # A light sleep stops the USB clock.
            self._time.sleep_ms(_POLL_MS)
        else:
            self._device.machine.lightsleep(_NAP_MS)


def _several(seats: int) -> bool:
    return bool(seats & (seats - 1))
