"""Finding datasets, columns and codes by words: the index, and the overlays that annotate it."""
