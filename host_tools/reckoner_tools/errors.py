"""Errors that the command reports as one plain message."""


class Failure(Exception):
    """A job could not be done."""

    exit_status = 1


class UsageError(Failure):
    """The command was given something that it cannot use."""

    exit_status = 2
