"""A lake that many tests only read stays open between their questions, as the explorer's does.

Opening a large lake takes longer than most questions. The tests of other lakes still open one for each.
"""

from contextlib import contextmanager

from loaders.asking import answering
from loaders.asking.session import Session
from loaders.lake.location import Location

_sessions = {}
_open = answering._open


def _open_or_borrow(question, location, at):
    session = _sessions.get(location) if at is None else None
    return session.lake() if session else _open(question, location, at)


@contextmanager
def kept_open(workspace):
    answering._open = _open_or_borrow
    with Session(Location.resolve(workspace.data)) as session:
        session.prepare()
        _sessions[session.location] = workspace.session = session
        try:
            yield workspace
        finally:
            del _sessions[session.location]
