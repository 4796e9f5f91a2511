"""Errors that the command reports as one plain message."""


class Failure(Exception):
    """A job could not be done."""

    exit_status = 1


class UsageError(Failure):
    """The command was given something that it cannot use."""

    exit_status = 2


class Unclear(Exception):
    """A claim that cannot be read with certainty, so that nobody can be called right or wrong."""
