{{ suslake.subject_mart("notificacoes") }}
