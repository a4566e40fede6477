"""Pages find a note by its kind, and shorten it by its fields."""

import json
import re

import loaders as sus
from loaders.reports.page.block import why_blank
from loaders.tabulating.note import Note, for_a_bundle, for_readers


def test_only_a_notes_own_advice_is_taken_from_it():
    written = "Leitos de UTI. Veja: Portaria 895. Para trazer: um leito novo, o gestor pede a habilitação."
    assert for_readers(written) == for_a_bundle(written) == written
    note = Note("Faltam os arquivos.", "no_files", fetch="suslake import sim_obitos")
    assert note == "Faltam os arquivos. Para trazer: suslake import sim_obitos"
    assert (for_readers(note), for_readers(note).kind) == ("Faltam os arquivos.", "no_files")
    assert "suslake" not in for_a_bundle(note)


def test_a_blank_is_explained_only_by_the_notes_that_cause_it(ask):
    table = ask("obitos", measures="taxa_bruta", ufs="AC", years=1985)
    assert why_blank(table) == "Falta a população de 1985, e ali não há taxa."
    assert all(type(each) is str for each in table.notes)


def test_a_label_of_a_subject_that_is_not_loaded_is_no_mistake(ask):
    table = ask("leitos", where="tipo_leito=Cirúrgico", ufs="AC", years=2019)
    assert why_blank(table).startswith("Nenhum arquivo desta pergunta foi importado")


def test_a_report_names_the_file_that_its_year_lacks(lake, tmp_path):
    page = sus.report(tmp_path / "a.html", kind="semanal", ufs="AC", year=2018, target=lake.data).file
    assert "Faltam os arquivos de Zika em 2018." in page.read_text(encoding="utf-8")


def test_a_count_names_the_towns_that_did_not_exist_yet(ask):
    def named(*rows, **question):
        notes = ask("obitos", *rows, ufs="AC", **question).notes
        return [each.partition(". ")[0] for each in notes if each.startswith("Não existiam")]

    assert named("municipio", years=2018) == ["Não existiam em 2018: Vila Nova/AC (2019)"]
    assert named(where="municipio=120060", years=2018) == named("municipio", years=2018)
    assert named("municipio", years=2019) == named(where="municipio=120040", years=2018) == named(years=2018) == []


def test_under_the_tables_of_two_subjects_a_missing_file_is_said_to_be_ones(lake, tmp_path):
    blocks = [{"subject": each, "columns": "ano", "years": [-1, 0]} for each in ("nascimentos", "obitos")]
    (kind := tmp_path / "meu.yml").write_text(json.dumps({"title": "M", "sections": [{"name": "a", "blocks": blocks}]}))
    page = sus.report(tmp_path / "a.html", kind=kind, ufs="AC", year=2019, target=lake.data).file.read_text("utf-8")
    assert re.findall(r"<li>(.*)altam os arquivos de AC em 2018", page) == ["Nascidos vivos: f"]
