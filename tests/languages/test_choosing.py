"""How the command line chooses its language, and how Chinese is shown on a console."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from lessons.session.saved_language import save_language
from tracer.base.language import in_language, language, phrase
from tui.cli.parser import COMMANDS

CHINESE = ["zh-Hans", "zh-Hant"]
SYSTEM = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def launched(*arguments, **variables):
    variables = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2]), **variables}
    return subprocess.run([sys.executable, "-m", "tui", *arguments], env=variables, capture_output=True, check=True)


@pytest.mark.parametrize(
    ("typed", "variable", "saved", "system", "chosen"),
    [
        ("en", "zh-Hans", "zh-Hant", {"LANG": "zh_CN"}, "en"),
        ("zh_tw", "klingon", "", {}, "zh-Hant"),
        ("", "zh-Hans", "zh-Hant", {"LANG": "en_US"}, "zh-Hans"),
        ("", " ", "zh-Hant", {"LANG": "zh_CN"}, "zh-Hant"),
        ("", "", "en", {"LANG": "zh_CN"}, "en"),
        ("", "", "klingon", {"LANG": "zh_CN.UTF-8"}, "zh-Hans"),
        ("", "", "", {"LANG": "zh_HK.UTF-8"}, "zh-Hant"),
        ("", "", "", {"LANG": "zh_CN", "LC_MESSAGES": "zh_TW"}, "zh-Hant"),
        ("", "", "", {"LANG": "zh_CN", "LC_ALL": "C"}, "en"),
        ("", "", "", {"LANG": "en_US", "LANGUAGE": "fr:zh_SG:en"}, "zh-Hans"),
        ("", "", "", {"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_option_then_the_variable_then_the_saved_choice_then_the_system(
    typed, variable, saved, system, chosen, cli, monkeypatch
):
    for name in SYSTEM:
        monkeypatch.setenv(name, system.get(name, ""))
    monkeypatch.setenv("APRIORI_TRACER_LANG", variable)
    if saved:
        save_language(Path("home"), saved)
    assert cli("why", "a-e", "AB", *(["--lang", typed] if typed else [])).status == 0
    assert language() == chosen


@pytest.mark.parametrize("code", CHINESE)
def test_the_option_stands_before_or_after_the_command(code, cli):
    lines = [f"--lang {code} why a-e AB", f"why --lang={code} a-e AB", f"why a-e AB --lang {code}"]
    [said] = {cli(*line.split()).out for line in lines}
    assert said and said != cli("why", "a-e", "AB").out


def test_a_language_that_is_not_there(cli, monkeypatch):
    advice = "There is no language 'fr'. Choose en, zh-Hans or zh-Hant.\n"
    refused = cli("solve", "a-e", "--lang", "fr")
    assert (refused.status, refused.out, refused.err) == (2, "", f"apriori-tracer: {advice}")
    assert "--lang: expected one argument" in cli("solve", "a-e", "--lang").err
    monkeypatch.setenv("APRIORI_TRACER_LANG", "fr")
    assert cli("samples").err == f"apriori-tracer: APRIORI_TRACER_LANG: {advice}"
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    assert "There is no" not in cli("samples").err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("--lang ", "en zh-Hans zh-Hant"),
        ("solve a-e --lang zh", "zh-Hans zh-Hant"),
        ("--lang zh-Hant solve a-e --to js", "json jsonl"),
        ("--lang zh-Hant gloss", "glossary"),
        ("--lang fr gloss", "glossary"),
        ("check --lan", "--lang"),
    ],
)
def test_tab_completion(typed, offered):
    line = f"apriori-tracer {typed}"
    launched(_ARGCOMPLETE="1", COMP_LINE=line, COMP_POINT=str(len(line)), _ARGCOMPLETE_STDOUT_FILENAME="offered")
    assert Path("offered").read_text().split() == offered.split()


@pytest.mark.parametrize("code", CHINESE)
@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_the_help_fits_80_columns_and_is_aligned(code, command, cli, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    with pytest.raises(SystemExit):
        cli(*command.split(), "--lang", code, "--help")
    lines = capsys.readouterr().out.splitlines()
    chinese = [line for line in lines if not line.isascii()]  # argparse never breaks a list of choices
    assert chinese
    assert [line for line in chinese if cell_len(line) > 80 or re.match(r"\s*[，。、；：）]", line)] == []
    assert cell_len(lines[0].partition("apriori-tracer")[0]) == len("usage: ")


@pytest.mark.parametrize(("code", "encoding"), [("zh-Hans", "gbk"), ("zh-Hant", "cp950")])
def test_a_chinese_console_that_is_not_utf_8(code, encoding):
    shown = launched("solve", "a-e", LANGUAGE=code, PYTHONIOENCODING=encoding).stdout.decode(encoding)
    with in_language(code):
        assert phrase("Baskets") in shown
    assert "Baskets" not in shown and "\\u" not in shown


def test_a_console_without_chinese_gets_english_unless_chinese_is_asked_for():
    english = launched("why", "a-e", "AB", PYTHONIOENCODING="ascii").stdout
    assert launched("why", "a-e", "AB", LANGUAGE="zh_CN", PYTHONIOENCODING="ascii").stdout == english
    assert b"\\u" in launched("why", "a-e", "AB", "--lang", "zh-Hans", PYTHONIOENCODING="ascii").stdout
