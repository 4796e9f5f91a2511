"""The breadboard build: its circuit, which holes it uses, and its drawings."""
