"""Errors that users are meant to read: the command line prints them without a traceback."""


class SuslakeError(Exception):
    """Something went wrong, and the message says what to do about it. Exit code 1.

    The explorer goes by its `kind`, which is one of those in web/problems.py.
    """

    kind = "lake"


class UsageError(SuslakeError, ValueError):
    """The request itself is wrong: a name, a filter, a flag or a dataset file. Exit code 2."""

    kind = "question"


class Refusal(UsageError):
    """A question that cannot be answered. The explorer shows the reason in `portuguese`.

    It may be `about` a dimension, which the question must filter by.
    """

    def __init__(self, english: str, portuguese: str | None = None, *, about: str | None = None) -> None:
        super().__init__(english)
        self.portuguese, self.about = portuguese, about


class LackRefusal(Refusal):
    """A question that can be answered once more files are imported."""

    kind = "lacking"


class WriterBusyError(SuslakeError):
    """Another writer holds the lake."""

    kind = "busy"


class ServedBundleError(SuslakeError):
    """A bundle on a web server cannot be reached, or is not as it was published."""

    kind = "bundle"


class NoRoomError(SuslakeError):
    kind = "disk"


class ScopeError(SuslakeError):
    """One scope cannot be staged. The others go on, and `code` lands in `manifest.attempts`."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason

    def __str__(self) -> str:
        return self.reason


class CancelledError(Exception):
    """Raised inside a worker whose run was cancelled. It never reaches the user."""
