{{ suslake.mortality_rates(
    by=["uf", "sexo"],
    causes=["capitulo_cid10", "capitulo_cid10_nome"],
    cause_list="select capitulo as capitulo_cid10, nome as capitulo_cid10_nome from " ~ ref("cid10_capitulos"),
) }}
