"""How much of the real files has a label, and what the quality views make of the rest."""

import pytest

from loaders import LakeReader

DISEASES = (
    *("difteria", "febre_maculosa", "hantavirose", "leishmaniose_visceral", "malaria", "peste"),
    *("sifilis_congenita", "sifilis_gestante", "toxoplasmose_congenita", "zika"),
)


@pytest.fixture(scope="module")
def lake(mirror_lake):
    with LakeReader(mirror_lake.data) as reader:
        yield reader


def coded_cells(lake, prefix):
    """By column, in files from 2007 on: the cells that hold a code, those of them without a label, and the fillers."""
    published = lake.query("select distinct dataset from manifest.publications where active").fetchall()
    views = " union all ".join(f"from quality.{name}" for (name,) in published if name.startswith(prefix))
    rows = lake.query(f"""
        select column_name, sum(rows - blanks - fillers), sum(unlabelled), sum(fillers)
        from ({views}) where ano >= 2007 and unlabelled is not null
        group by 1
    """).fetchall()
    return {column: counts for column, *counts in rows}


def unlabelled_share(title, cells):
    coded, unlabelled, fillers = map(sum, zip(*cells.values(), strict=True))
    print(
        f"\n{title}: {unlabelled:,} of {coded:,} coded cells have no label, {unlabelled / coded:.3%};"
        f" with the {fillers:,} fillers, {(unlabelled + fillers) / (coded + fillers):.3%}"
    )
    return unlabelled / coded


@pytest.mark.parametrize("prefix", ["sim_", "sinasc_", "sih_", *(f"sinan_{disease}" for disease in DISEASES)])
def test_under_one_percent_of_coded_cells_lack_a_label(lake, prefix):
    assert unlabelled_share(prefix.rstrip("_"), coded_cells(lake, prefix)) < 0.01


def test_the_method_that_no_layout_has_is_the_last_menstruation(lake):
    assert lake.query("""
        select count(*), count(*) filter (abs((dtnasc - dtultmenst) // 7 - semagestac) <= 1)
        from typed.sinasc_nascidos_vivos where tpmetestim_rotulo = 'Data da última menstruação'
    """).fetchall() == [(93_167, 93_160)]


def test_outpatient_zeros_are_fillers_and_not_unlabelled_codes(lake):
    cells = coded_cells(lake, "sia_producao_ambulatorial")
    assert unlabelled_share("sia_producao_ambulatorial", cells) < 0.025
    assert cells["pa_cidpri"] == [11_524, 5, 94_312]
    assert cells["pa_cidsec"] == [3, 0, 105_833]
    assert cells["pa_sexo"] == [82_151, 0, 23_685]
    assert cells["pa_catend"] == [105_836, 0, 0]


def test_the_categories_that_sigtap_misnames_are_corrected(lake):
    names = dict(lake.query("select codigo, rotulo from marts.codigos where lista = 'cid10'").fetchall())
    assert (names["K81"], names["Y35"]) == ("Colecistite", "Intervenção legal")
    assert names["Y34"][:16] == names["Y349"][:16] == "Fatos ou eventos"


def test_asterisks_are_fillers_and_not_unreadable_values(lake):
    assert lake.query(
        "select sum(fillers), sum(failed_casts) from quality.sinan_sifilis_congenita where failed_casts is not null"
    ).fetchall() == [(271_993, 248)]


def test_swapped_days_and_months_contradict_their_week(lake):
    assert lake.query("""
        select rows, against_week from quality.sinan_toxoplasmose_congenita
        where ano = 2019 and column_name = 'dt_notific'
    """).fetchall() == [(2858, 1021)]


def test_onsets_decades_before_the_file_contradict_its_year(lake):
    assert lake.query("select min(year(dt_sin_pri)) from typed.sinan_zika where _ano = 2021").fetchall() == [(1943,)]
    assert lake.query(
        "select against_year, against_week from quality.sinan_zika where ano = 2021 and column_name = 'dt_sin_pri'"
    ).fetchall() == [(44, 0)]


def test_congenital_syphilis_in_acre_in_2015(lake):
    ((residents, notified_there),) = lake.query("""
        select count(*) filter (municipio_residencia like '12%'), count(*) filter (municipio_notificacao like '12%')
        from decoded.sinan_sifilis_congenita where _ano = 2015 and confirmado
    """).fetchall()
    ((births,),) = lake.query("select count(*) from sinasc_nascidos_vivos where _uf = 'AC' and _ano = 2015").fetchall()
    assert (residents, notified_there, round(1000 * residents / births, 1)) == (67, 69, 3.9)
