"""Reckoner: builds the board and the app, and runs the loop."""

import gc

gc.threshold(48_000)  # type: ignore[attr-defined]  # so that the first code loads close together

from reckoner.device import run  # noqa: E402

run()
