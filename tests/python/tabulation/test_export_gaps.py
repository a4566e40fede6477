"""An export names the files that its filters ask for and the lake lacks, however they are spelt."""

import re

import pytest
from support.official import put_file

from loaders.core.scope import UF_CODES
from loaders.synthetic.dbc import dbc_bytes

ALL_BUT_LOADED = ", ".join(sorted(UF_CODES.keys() - {"AC", "RR"}))


def exported(lake, folder, words):
    said = lake.cli("export", *words.split(), "-o", folder / "a.csv", "--force")
    assert said.code == 0, said.err
    citation = (folder / "a.csv.citation.txt").read_text(encoding="utf-8")
    lacking = re.findall("no file of (.*?), so", said.err)
    assert re.findall(r"faltam os arquivos de (.*)\.", citation) == lacking
    return lacking, citation


@pytest.mark.parametrize(
    ("words", "lacking"),
    [
        ("sim_obitos --year 2018-2019", ["RR 2018"]),
        ("sim_obitos --where ano=2018-2019", ["RR 2018"]),
        ("sim_obitos --where ano=2019-", []),
        ("sim_obitos --where ano=-2019", ["RR 2018"]),
        ("sim_obitos", ["RR 2018"]),
        ("sim_obitos --where uf!=RR", []),
        ("sim_obitos --ufs RR --year 2018", ["RR 2018"]),
        ("sim_obitos --ufs SP", ["SP"]),
        ("sim_obitos --where codmunres=120040,140010 --year 2018", ["RR 2018"]),
        ("sim_obitos --ufs AC --where dtobito=01/06/2017-30/06/2018", ["AC 2017"]),
        ("marts.obitos --where regiao=Norte --year 2018-2019", ["AM, AP, PA, RO, TO 2018-2019", "RR 2018"]),
        ("marts.obitos --where municipio_residencia_7=1200401,1400100 --year 2018", ["RR 2018"]),
        ("marts.mortalidade_infantil --ufs AC,RR --year 2018", ["nascimentos AC 2018", "obitos RR 2018"]),
        ("marts.notificacoes --cid A92 --year 2018-2019", ["Zika 2018"]),
        ("marts.notificacoes --where agravo=dengue", ["Dengue"]),
        ("marts.notificacoes --where agravo=zika --where ano_epi_sintomas=2018", ["Zika 2018"]),
        ("sih_aih_reduzida --where ano_cmpt=2019 --where mes_cmpt=1-3", ["AC 2-3/2019"]),
        ("sim_obitos --where ano!=2020 --year 2018-2020", ["RR 2018"]),
        ("sim_obitos --where uf=AC,AM --year 2019", ["AM 2019"]),
        ("sim_obitos --municipio 120040 --year 2018-2019", []),
        ("sim_obitos --municipio 120040,140010 --year 2018", ["RR 2018"]),
        ("marts.obitos --where uf=AC,AM --where ano=2019", ["AM 2019"]),
        ("marts.obitos --municipio 120040,140010 --year 2018", ["RR 2018"]),
        ("marts.notificacoes --where agravo=zika,dengue --year 2019", ["Dengue 2019"]),
        ("marts.internacoes --where data_internacao=01/01/2019-31/01/2019", ["AC 2-7/2019"]),
        ("marts.obitos --where uf_ocorrencia=AC --year 2019", [f"{ALL_BUT_LOADED} 2019"]),
        ("marts.mortalidade_infantil --ufs RR", ["nascimentos RR 2020", "obitos RR 2018"]),
        ("marts.leitos --municipio 120040 --year 2019", ["leitos 2019"]),
        ("sih_aih_reduzida --year 2019", ["AC 2-12/2019"]),
        ("sih_aih_reduzida --year 2018-2019 --months 1-2", ["AC 1-2/2018", "AC 2/2019"]),
        ("sih_aih_reduzida --where mes=1-2", ["AC 2/2019"]),
        ("sih_aih_reduzida --months 1", []),
    ],
)
def test_the_files_that_a_filter_names(lake, tmp_path, words, lacking):
    assert exported(lake, tmp_path, words)[0] == lacking


def test_one_diseases_file_does_not_cover_anothers_year(copy, tmp_path):
    form = {"DT_NOTIFIC": ["20180105"], "DT_SIN_PRI": ["20180101"], "NU_ANO": ["2018"], "ID_MN_RESI": ["120040"]}
    put_file(copy, "sinan_violencia", "VIOLBR18.dbc", dbc_bytes(form | {"ID_AGRAVO": ["Y09"]}))
    copy.load("sinan_violencia")
    lacking, citation = exported(copy, tmp_path, "marts.notificacoes --where agravo=zika --year 2018-2019")
    assert lacking == ["Zika 2018"] and "ZIKABR19" in citation and "VIOLBR" not in citation
    lacking, _ = exported(copy, tmp_path, "marts.notificacoes --year 2018-2019")
    assert lacking == ["Sífilis em gestante 2018", "Zika 2018"]
    _, citation = exported(copy, tmp_path, "marts.notificacoes --cid A90,A92")
    assert "só há registros de Zika." in citation and "VIOLBR" not in citation


def test_an_earlier_snapshot_is_exported_only_with_its_own_citation(lake, tmp_path):
    refused = lake.cli("export", "--sql", "from sim_obitos AT (VERSION => 3)", "-o", tmp_path / "a.csv")
    assert refused.code == 2 and "add --at" in refused.err
    _, citation = exported(lake, tmp_path, "marts.obitos --at antes")
    assert "DOAC2018" in citation and "DOAC2019" not in citation


def test_the_names_in_an_own_file_do_not_make_a_states_name_personal(copy, tmp_path):
    (own := tmp_path / "meu.csv").write_text(
        "NOME,DTOBITO,CODMUNRES,CAUSABAS\nFulana,01012019,120040,I219\n", encoding="utf-8"
    )
    copy.load(own, "--like", "sim_obitos", "--name", "meu")
    exported(copy, tmp_path, "marts.obitos --ufs AC")
    copy.write("create table main.ufs as select nome from meu")
    refused = copy.cli("export", "--sql", "select upper(nome) as quem from main.ufs", "-o", tmp_path / "b.csv")
    assert refused.code == 2 and "--include-personal" in refused.err
