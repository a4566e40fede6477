"""The `columns` of a dataset file: what each field means and how to read it."""

from dataclasses import dataclass, field
from typing import Any

UNEXPLAINED = "Campo sem descrição nos documentos consultados"
_DRAFT_KEYS = {"type", "format", "scale", "personal"}


@dataclass(frozen=True)
class Column:
    name: str
    description: str = ""
    meta: dict[str, Any] = field(default_factory=dict, hash=False)

    @property
    def personal(self) -> bool:
        """Whether the column identifies a person."""
        return bool(self.meta.get("personal"))

    @property
    def explained(self) -> bool:
        return self.description.strip() not in ("", UNEXPLAINED)

    @property
    def typed_names(self) -> list[str]:
        """What it becomes in the typed view."""
        labelled = any(map(self.meta.get, ("codes", "eras", "labels")))
        return [self.name, f"{self.name}_rotulo"] if labelled else [self.name]

    def over(self, included: "Column | None") -> "Column":
        """A draft, which says no more than a file's header does, only adds to the column that it would hide."""
        if not included or self.description.strip() or not self.meta.keys() <= _DRAFT_KEYS:
            return self
        meta = included.meta | self.meta
        if included.meta.get("type") == "date":
            formats = [each.get("format", []) for each in (self.meta, included.meta)]
            listed = [form for each in formats for form in ([each] if isinstance(each, str) else each)]
            meta |= {"type": "date", "format": list(dict.fromkeys(listed))}
        return Column(self.name, included.description, meta)
