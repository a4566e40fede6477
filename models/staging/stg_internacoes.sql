{{ suslake.event_rows("internacoes") }}
