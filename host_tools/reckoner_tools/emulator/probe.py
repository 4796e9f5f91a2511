"""Runs on the emulated Pico, from boot.py, so that the host can watch the shipped firmware.

It takes no processor time until the host raises a spare pin. Then it answers once, between two steps of the loop.
"""

import gc
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ASK_PIN = 28
# Registers that only the emulator has. Reading one gives the question, and writing one says what kind of message
# the last ADDRESS and LENGTH hold.
MAILBOX = 0x40070000
ADDRESS, LENGTH, QUESTION, ANSWER, REFUSAL, CRASHED, STARTED, STOPPED, HEARD = range(0, 36, 4)
BUSY, TEXT = b"b", b"t"
EXPRESSION = b"e"  # followed by its source


def install(seed: int, code: "int | None", app: "tuple[str, str] | None") -> None:
    """`app` names the module and class of an app to run in place of the real one."""
    import machine
    import uctypes  # type: ignore[import-not-found]

    memory = machine.mem32

    def post(kind: int, text: str = "") -> None:
        message = text.encode()
        memory[MAILBOX + ADDRESS] = uctypes.addressof(message)
        memory[MAILBOX + LENGTH] = len(message)
        memory[MAILBOX + kind] = 1

    try:
        from reckoner.device import Device
        from reckoner.ui.canvas import Canvas
    except Exception as error:
        # USB starts only after boot.py, so the serial port would not carry this.
        report = io.StringIO()
        sys.print_exception(error, report)  # type: ignore[attr-defined]
        post(CRASHED, report.getvalue())
        post(STOPPED)
        return
    Canvas.noting = True
    run = Device.run

    def answer(device: "Any") -> None:
        # A whole step of the loop comes first, so that no run of questions can starve it.
        started = device.loop
        Device.step(device)
        if not (started and device.loop):
            return
        del device.step
        question = bytes(memory[MAILBOX + QUESTION] for _ in range(memory[MAILBOX + LENGTH]))
        app = device.app
        try:
            if question == BUSY:
                result = bool(app.busy or app.unsaved)
            elif question == TEXT:
                result = app.text()
            else:
                result = eval(question[1:], {"device": device, "app": app, "gc": gc})
            post(ANSWER, repr(result))
        except Exception as error:
            post(REFUSAL, repr(error))

    def watched_run(device: "Any") -> None:
        device.seed, device.code = seed, code
        if app:
            device.build_app = getattr(__import__(app[0]), app[1])
        log_error = device.storage.log_error

        def watched_log(error: Exception) -> str:
            report: str = log_error(error)
            post(CRASHED, report)
            return report

        device.storage.log_error = watched_log

        def hear(_: object) -> None:
            memory[MAILBOX + HEARD] = 1
            device.step = lambda: answer(device)

        machine.Pin(ASK_PIN, machine.Pin.IN).irq(hear, machine.Pin.IRQ_RISING)
        post(STARTED)
        try:
            run(device)
        finally:
            post(STOPPED)

    Device.run = watched_run  # type: ignore[method-assign, assignment]
