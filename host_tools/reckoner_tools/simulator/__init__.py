"""Playing on this computer, and showing a device's screen on it."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# blessed asks the terminal about itself twice, and would wait five seconds each time for one that never answers.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "1")
