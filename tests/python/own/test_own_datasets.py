"""A dataset that is not in the catalogue, from a YAML elsewhere or from a value. test_dag.py has it as a node."""

from dataclasses import replace

import pytest
from support.listings import read_table

import loaders as sus
from loaders.synthetic.dbc import dbc_bytes

CASES = {"MUNIC": ["120040"] * 3, "DT_CASO": ["20200131", "", "********"], "CPF": ["SINTETICO"] * 3}


def scaffolded(workspace, path, **options):
    (workspace.files / "CASOAC20.dbc").write_bytes(dbc_bytes(CASES, types={"DT_CASO": "D"}))
    path.parent.mkdir(parents=True, exist_ok=True)
    assert workspace.cli("datasets", "scaffold", workspace.files / "CASOAC20.dbc", "--output", path).code == 0
    text = path.read_text(encoding="utf-8")
    for old, new in options.items():
        text = text.replace(old, new, 1)
    path.write_text(text, encoding="utf-8")
    return path


def test_real_tuberculosis_files_from_a_scaffolded_yaml(workspace, shared):
    workspace.source = shared / "datasus" / "unlisted"
    path = workspace.folder / "tb.yml"
    path.write_text(workspace.cli("datasets", "scaffold", workspace.source / "TUBESP14.dbc").out, encoding="utf-8")

    result = workspace.cli("import", "--dataset-file", path)

    assert result.code == 0, result.text
    expected = [row for row in read_table(shared / "datasus" / "expected.tsv") if "TUBESP" in row["file"]]
    assert workspace.counts("typed.meu_tube") == {f"SP 20{row['file'][-6:-4]}": int(row["rows"]) for row in expected}


@pytest.mark.dbt
def test_a_value_goes_the_same_way_and_its_text_stays_text(workspace):
    label = "{{ 1/0 }} it's'); drop table meu_caso; --"
    coded = f'description: "{label}"\n        config: {{meta: {{codes: {{"120040": "{label}"}}}}}}'
    path = scaffolded(workspace, workspace.folder / "meu.yml", **{'description: ""': coded})
    dataset = sus.Dataset(
        name="meu_caso",
        prefix="CASO",
        ftp_dir="/",
        cadence="yearly",
        partition_by=("uf", "ano"),
        dictionary=path,
    )
    with workspace.activated():
        assert sus.import_dataset(dataset, policy="skip_same").rows == 3
        assert len(sus.import_dataset(replace(dataset), policy="skip_same").skipped) == 1
    assert workspace.query("select count(dt_caso), min(munic_rotulo) from typed.meu_caso") == [(1, label)]
    assert list((workspace.places.lake / "parquet/main/meu_caso/_uf=AC/_ano=2020").iterdir())

    path.write_text(path.read_text(encoding="utf-8").replace(label, "Rio Branco"), encoding="utf-8")
    with workspace.activated():
        assert sus.import_dataset(dataset).rows == 0
    assert workspace.value("select min(munic_rotulo) from typed.meu_caso") == "Rio Branco"

    (workspace.files / "CASOAC21.dbc").write_bytes(dbc_bytes(CASES))
    workspace.cli("fetch", "--dataset-file", path)
    built = workspace.dbt("build", "--select", "other_datasets")
    assert built.code == 0, built.text
    assert workspace.counts("meu_caso") == {"AC 2020": 3, "AC 2021": 3}
