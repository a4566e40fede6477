"""The benchmark's one error."""

from loaders.core.errors import SuslakeError


class BenchmarkError(SuslakeError):
    """A run failed or loaded the wrong rows, so its time means nothing."""
