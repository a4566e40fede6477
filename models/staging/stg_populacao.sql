{{ suslake.event_rows("populacao") }}
