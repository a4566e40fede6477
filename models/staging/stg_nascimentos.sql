{{ suslake.event_rows("nascimentos") }}
