{{ suslake.event_rows("notificacoes") }}
