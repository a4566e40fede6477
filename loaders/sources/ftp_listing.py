"""Reads the reply to LIST, in the DOS style of IIS or the Unix style of other servers."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
DOS_LINE = re.compile(
    r" *(\d\d?)[-/](\d\d?)[-/](\d{4}|\d\d) +(\d\d?):(\d\d) ?([AP]M)? +(<[A-Z]+> +|\d[\d,.]{0,25} )(.+)",
    re.ASCII | re.IGNORECASE,
)
UNIX_LINE = re.compile(
    r"([-dl])[-rwxst]{9}\S? +(?:\S+ +){1,4}?(\d{1,20}) +([a-z]{3}) +(\d\d?) +(?:(\d\d?):(\d\d)|(\d{4})) (.+)",
    re.ASCII | re.IGNORECASE,
)
UNUSABLE_NAME = re.compile(r"[/\\\x00-\x1f]|^\.\.?$")
LONGEST_LINE = 1024


@dataclass(frozen=True)
class Entry:
    name: str
    is_folder: bool
    size: int | None
    modified: datetime | None


@dataclass(frozen=True)
class Listing:
    entries: dict[str, Entry]
    cut_short: bool
    # It has lines and none of them is understood, which must not pass for an empty folder.
    foreign: bool


def parse_listing(data: bytes, now: datetime) -> Listing:
    """`now` supplies the year that Unix listings omit. Lines that name no usable entry are skipped."""
    *lines, unfinished = data.decode("latin-1").split("\n")
    lines = [line.rstrip("\r") for line in lines if line.strip() and not line.startswith("total ")]
    parsed = [
        entry for line in lines if len(line) <= LONGEST_LINE and (entry := _dos_entry(line) or _unix_entry(line, now))
    ]
    return Listing(
        entries={entry.name: entry for entry in parsed if not UNUSABLE_NAME.search(entry.name)},
        cut_short=bool(unfinished),
        foreign=bool(lines) and not parsed,
    )


def _dos_entry(line: str) -> Entry | None:
    match = DOS_LINE.fullmatch(line)
    if match is None:
        return None
    month, day, year, hour, minute = map(int, match.group(1, 2, 3, 4, 5))
    half, size, name = match.group(6, 7, 8)
    if year < 100:
        year += 1900 if year >= 70 else 2000
    if half:
        hour = hour % 12 + (12 if half.upper() == "PM" else 0)
    modified = _time(year, month, day, hour, minute)
    if size.startswith("<"):
        return Entry(name, True, None, modified)
    return Entry(name, False, int(size.replace(",", "").replace(".", "")), modified)


def _unix_entry(line: str, now: datetime) -> Entry | None:
    match = UNIX_LINE.fullmatch(line)
    if match is None:
        return None
    kind, size, month_name, day, hour, minute, year, name = match.groups()
    if kind == "l":
        # The size and time are the link's own.
        return Entry(name.partition(" -> ")[0], False, None, None)
    month = MONTHS.index(month_name.lower()) + 1 if month_name.lower() in MONTHS else 0
    if year:
        modified = _time(int(year), month, int(day), 0, 0)
    else:
        # The server's clock may be a time zone ahead of ours.
        latest = now + timedelta(days=2)
        times = (_time(latest.year - back, month, int(day), int(hour), int(minute)) for back in (0, 1))
        modified = next((time for time in times if time and time <= latest), None)
    return Entry(name, kind == "d", None if kind == "d" else int(size), modified)


def _time(year: int, month: int, day: int, hour: int, minute: int) -> datetime | None:
    try:
        return datetime(year, month, day, hour, minute)
    except ValueError:
        return None
