"""Small files that must never be seen half written."""

import json
import uuid
from pathlib import Path


def write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex[:12]}.tmp")
    try:
        draft.write_text(json.dumps(value, default=str), encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
