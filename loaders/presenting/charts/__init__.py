"""A table as a chart or a map. Altair describes it, and vl-convert draws it with no browser and no network."""
