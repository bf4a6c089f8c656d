"""The methods side by side."""

import json

from tests.lessons.person import Person
from tracer.data.settings import METHODS


def costs(cli, *arguments):
    found = json.loads(cli("compare", *arguments, "--to", "json").out)["methods"]
    return {each.pop("method"): [n for n in each.values() if n is not None] for each in found}


def test_the_costs_on_the_books_data(cli):
    found = costs(cli, "electronics")
    assert list(found) == list(METHODS)
    assert found["apriori"] == [3, 5 + 10 + 2, 9 * 12]
    assert found["hash-tree"][:2] == found["apriori"][:2] and found["hash-tree"][2] < 9 * 12
    assert found["eclat"] == [1, 17, 12] and found["fp-growth"][0] == 2
    assert costs(cli, "a-e")["pcy"] == [3, 10, 4 * 5]  # AB and AE are not counted


def test_the_costs_do_not_depend_on_the_runs_own_method(cli):
    assert all(costs(cli, "a-e", "--method", method) == costs(cli, "a-e") for method in METHODS)


def test_under_top_k_only_the_methods_that_have_it_are_compared(cli):
    assert "apriori" in costs(cli, "a-e-top4") and "fp-growth" not in costs(cli, "a-e-top4")


def test_the_app_has_the_methods_and_the_joins_on_one_screen():
    seen = Person().do("show_joins").sees
    assert "Apriori 3 12 28" in seen and "Three ways to find candidates" in seen


def test_it_says_that_top_k_leaves_methods_out(cli):
    assert "keeps only the top 4" in " ".join(cli("compare", "a-e-top4").out.split())


def test_the_csv_has_a_row_for_each_method(cli):
    header, *rows = (line.split(",") for line in cli("compare", "a-e", "--to", "csv").out.splitlines())
    assert header[1:3] == ["method", "scans"] and [row[1:3] for row in rows][::4] == [
        ["apriori", "3"],
        ["fp-growth", "2"],
    ]


def test_a_text_file_is_ascii_if_that_is_chosen(cli, tmp_path):
    cli("compare", "a-e", "--ascii", "-o", "compared.txt")
    assert (tmp_path / "compared.txt").read_bytes().isascii()
