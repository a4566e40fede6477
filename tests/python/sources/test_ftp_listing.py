import random
from datetime import datetime, timedelta

import pytest

from loaders.sources.ftp_listing import Entry, parse_listing

NOW = datetime(2026, 1, 10)
LETTERS = "ABZabz0189 ._-%çÃ\x85\xa0"


@pytest.mark.parametrize(
    ("line", "size", "time"),
    [
        ("12-23-25  03:48PM               874197 a b", 874197, (2025, 12, 23, 15, 48)),
        ("01-02-99  12:05AM           5000000000 a b", 5_000_000_000, (1999, 1, 2, 0, 5)),
        ("01-02-2024  12:05PM  1,234 a b", 1234, (2024, 1, 2, 12, 5)),
        ("01-02-24  23:05  0 a b", 0, (2024, 1, 2, 23, 5)),
        ("02-30-24  01:00AM  1 a b", 1, None),
        ("-rw-r--r--   1 ftp  ftp   42 Dec 30 08:15 a b", 42, (2025, 12, 30, 8, 15)),
        ("-rw-r--r--+  1 1000  42 Jan  9 08:15 a b", 42, (2026, 1, 9, 8, 15)),
        ("-r--r--r--   1 0  0   42 Mar  5  2019 a b", 42, (2019, 3, 5, 0, 0)),
        ("lrwxrwxrwx   1 0  0   9 Mar  5  2019 a b -> ../c", None, None),
    ],
)
def test_file_lines(line, size, time):
    listing = parse_listing(f"total 8\r\n{line}\r\n".encode(), NOW)
    assert listing.entries == {"a b": Entry("a b", False, size, time and datetime(*time))}


def test_folders_are_marked_and_paths_are_dropped():
    lines = ["02-24-18  07:38AM       <DIR>          199407_200712", "drwxr-xr-x 2 a b 4096 Mar 5 2019 old"]
    lines += [f"01-02-24  01:00AM  1 {name}" for name in ("..", "../x.dbc", "a\\b.dbc", "a\rb")]
    entries = parse_listing("\n".join([*lines, ""]).encode(), NOW).entries
    assert {name: entry.is_folder for name, entry in entries.items()} == {"199407_200712": True, "old": True}


def random_listing(rng):
    entries, lines = {}, []
    for n in range(rng.randrange(1, 20)):
        name = "".join(rng.choices(LETTERS, k=rng.randrange(12))) + f"#{n}"
        time = datetime(1990, 1, 1) + timedelta(minutes=rng.randrange(20_000_000))
        size = rng.randrange(2 ** rng.randrange(1, 45))
        entries[name] = Entry(name, False, size, time)
        clock = f"{(time.hour - 1) % 12 + 1:02}:{time:%M}{'AP'[time.hour // 12]}M"
        lines.append(f"{time:%m-%d-{rng.choice(['%y', '%Y'])}}  {clock}{size:>21} {name}\r\n")
    return entries, "".join(lines).encode("latin-1")


def test_listings_round_trip_and_a_cut_never_invents_an_entry():
    rng = random.Random(1)
    for _ in range(300):
        entries, data = random_listing(rng)
        assert parse_listing(data, NOW).entries == entries
        part = data[: rng.randrange(1, len(data))]
        listing = parse_listing(part, NOW)
        assert listing.entries.items() <= entries.items()
        assert listing.cut_short == (not part.endswith(b"\n"))


def test_a_damaged_line_never_harms_its_neighbours():
    rng = random.Random(2)
    models = [b"12-23-25  03:48PM     874197 x.dbc", b"-rw-r--r-- 1 ftp ftp 42 Feb 29 08:15 x.dbc"]
    for _ in range(1000):
        entries, data = random_listing(rng)
        line = bytearray(rng.choice(models))
        for _ in range(rng.randrange(1, 4)):
            at = rng.randrange(len(line))
            line[at : at + 1] = rng.choice([rng.randbytes(1), b"9" * rng.choice([1, 30, 5000]), b" " * 300])
        parsed = parse_listing(bytes(line) + b"\r\n" + data, NOW).entries
        assert parsed.items() >= entries.items()
        assert not any(set(name) & set("/\\\r\n\0") for name in parsed)
