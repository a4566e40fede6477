{{ suslake.event_rows("obitos") }}
