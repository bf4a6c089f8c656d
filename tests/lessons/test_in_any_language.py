"""What is written in one language is read, and marked alike, in every other."""

import json
import re
from itertools import product
from pathlib import Path

import pytest

from lessons.classroom.roster import Student, read_roster
from lessons.classroom.sheet_text import fields_in, givens_in
from lessons.course.contents import COURSE, open_lesson
from lessons.course.glossary import TERMS, look_up
from lessons.course.prose import prose
from lessons.course.tutor import Tutor
from lessons.quiz.exercises import generate
from lessons.quiz.kinds.catalogue import KINDS, parse_question
from lessons.quiz.marking import mark
from lessons.quiz.problem import TOPICS
from lessons.quiz.working import Working
from tests.helpers import sample_trace, text_of, traced, write
from tests.lessons.test_course import ANSWERS
from tests.lessons.test_glossary import spans_of
from tests.lessons.test_released import RELEASED
from tests.lessons.test_taking_in import as_mail, as_page, as_word, table, with_slip, zipped
from tracer.base.language import LANGUAGES, in_language, phrase
from tracer.base.text import plain

CHINESE = ["zh-Hans", "zh-Hant"]
CODEC = {"zh-Hans": "gbk", "zh-Hant": "big5"}
SUBJECTS = {
    "count support list": ["BCE", "BD"],
    "fate splits confidences strong": ["BCE", "AC"],
    "counts frequent join prune lists": ["3"],
    "confidence verdict weaker lift association": ["BE -> C", "A -> C"],
    "candidates": ["12 13 23", "12 34"],
    "leaves visited compared held": ["12 13 23 with 123", "12 13 23 with 45"],
    "table": ["cosine 1 2 3 4"],
    "pattern-base conditional-tree patterns": ["E", "B"],
}


def all_questions():
    """Each kind, every fate, empty answers, and items whose names are words of an answer."""
    trace = sample_trace("a-e")
    for name in KINDS:
        for subject in next((each for names, each in SUBJECTS.items() if name in names.split()), [""]):
            yield trace, parse_question(trace, f"{name} {subject}")
    runs = [trace, *(sample_trace("a-e", **each) for each in ({"top_k": 2}, {"method": "pcy"}, {"max_size": 2}))]
    for run, itemset in product(runs, ["B", "E", "AB", "AE", "AD", "ABC", "BCE"]):
        yield run, parse_question(run, f"fate {itemset}")
    named = traced([["无", "無", "和牛"], ["无", "無", "三明治"], ["none", "和牛"], ["三明治", "none"]], 2)
    for text in ("frequent 1", "counts 2", "frequent 2", "join 3", "maximal", "strong", "lists 2", "fp-tree"):
        yield named, parse_question(named, text)
    problem = generate(1, "hard", TOPICS).problem
    yield from ((problem.trace, question) for question in problem.questions)


@pytest.mark.parametrize("written_in", LANGUAGES)
def test_the_right_answer_as_it_is_written_is_right_in_every_language(written_in):
    faults = []
    for trace, question in all_questions():
        work = Working(trace)
        with in_language(written_in):
            texts = {question.solution(work), question.write(work, question.solve(work))}
        for text, code in product(texts, LANGUAGES):
            with in_language(code):
                if mark(work, work, question, text).verdict != "right":
                    faults.append((question.name, text, code))
    assert faults == []


@pytest.mark.parametrize("code", CHINESE)
def test_each_word_that_a_question_offers_is_an_answer(code):
    for trace, question in all_questions():
        work = Working(trace)
        with in_language(code):
            offer = question.how_to_type(work)
        if question.name in ("fate", "verdict", "association"):
            verdicts = [mark(work, work, question, word).verdict for word in re.split("[、或]", offer)]
            assert verdicts.count("right") == 1 or trace.settings.max_size, (question, verdicts)
        for word in re.findall("[“「].[”」]", offer) if "无" not in work.baskets.items else []:
            assert question.read(work, word) == question.read(work, "none") == question.read(work, word[1])


@pytest.mark.parametrize("code", CHINESE)
def test_a_name_of_a_term_finds_it_in_every_language(code):
    for term, asked_in in product(TERMS, LANGUAGES):
        with in_language(code):
            name = phrase(term.name).partition("（")[0]
        with in_language(asked_in):
            assert term in look_up(name)[:2] and term in look_up(term.name.rpartition("::")[2])[:2], name
    assert look_up("Ｌ２") == look_up("L2") and look_up("支持度 计数") == look_up("支持度计数") != []


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("频繁\n项集", "频繁项集"),
        ("结束。\nAB 是\n**频繁**\n的", "结束。AB 是频繁的"),
        ("有 AB\n（见上）和\nAC", "有 AB（见上）和 AC"),
        ("叫做**项集（itemset）**的集合", "叫做项集（itemset）的集合"),
        ("one\n“two”\n**three**", "one “two” three"),
    ],
)
def test_the_end_of_a_source_line_is_no_space_in_chinese(source, text):
    assert plain(prose(source, str)[0].text) == text


def in_full_width(answer):
    """As a Chinese keyboard types it, with 和 before the last entry."""
    answer = re.sub(r", (?=\w+$)", "和", answer.replace("->", "-》")).replace(", ", "，").replace(" ", "　")
    return answer.translate({code: code + 0xFEE0 for code in range(33, 127)}) + "。"


@pytest.mark.parametrize("code", CHINESE)
@pytest.mark.parametrize("name", COURSE)
def test_every_lesson_plays_to_its_end(name, code):
    words = {"none": "无", "yes": "是", "no": "不是", "pruned": "被剪掉", "infrequent": "不頻繁"}
    words["never generated"] = "未生成"
    for answers in (ANSWERS[name], [words.get(text) or in_full_width(text) for text in ANSWERS[name]]):
        with in_language(code):
            tutor, typed = Tutor(open_lesson(name).pages), iter(answers)
            while not tutor.is_over:
                if tutor.is_asking:
                    tutor.answer(text := next(typed))
                    assert not tutor.is_asking, text
                assert not re.search(r"\*\*|\{\{", text_of(tutor.blocks()))
                tutor.turn_page(1)
        assert next(typed, None) is None and not tutor.faults


@pytest.mark.parametrize("code", CHINESE)
def test_the_bold_terms_of_the_course_are_those_of_the_glossary(code):
    with in_language(code):
        pages = [page for name in COURSE for page in open_lesson(name).pages]
        bold = {span.text.partition("（")[0] for page in pages for span in spans_of(page) if span.style == "accent"}
        names = [{phrase(name).partition("（")[0] for name in (term.name, *term.other_names)} for term in TERMS]
    terms = {text for text in bold if not re.fullmatch(r"[•\d. ]+", text)}
    assert terms - set().union(*names) == set()
    assert [each for each in names if not each & terms] == []


def hand_out(cli, code, *options):
    assert cli("exercise", "--lang", code, "--seed", 1, "-o", code, *options).status == 0
    return Path(code, "keys/exercise-01.txt").read_text(encoding="utf-8")


def marks(cli, code, *arguments):
    cli("check", *arguments, "--lang", code, "--csv", "marks.csv")
    return [
        {key: cell for key, cell in row.items() if key not in ("mistakes", "problem")} for row in table("marks.csv")
    ]


def typed_in_chinese(key):
    givens, _, questions = key.partition("\n# 1. ")
    answers = re.sub(r"(?m)^([a-z][a-z \d]*): (.+)", lambda found: f"{found[1]}：{in_full_width(found[2])}", questions)
    return givens.replace("KEY", "王小明") + "\n# 1. " + answers


def test_stored_keys_and_marks_are_the_same_in_every_language(cli):
    keys = {code: hand_out(cli, code, "--topics", ",".join(TOPICS), "--marks", 100) for code in LANGUAGES}
    for code, key in keys.items():
        assert fields_in(key).keys() == fields_in(keys["en"]).keys()
        assert givens_in(fields_in(key)) == givens_in(fields_in(keys["en"]))
        assert json.loads(Path(code, "record.json").read_bytes()) == json.loads(Path("en/record.json").read_bytes())
    rows = []
    for written_in, marked_in in product(LANGUAGES, repeat=2):
        altered = with_slip(keys[written_in]).replace("basket 1: ", "basket 1: Z, ")
        rows += marks(cli, marked_in, write("mine.txt", altered), "--against", marked_in)
    assert all(row == rows[0] for row in rows) and rows[0]["first wrong step"] == "counts 1"
    assert 90 < float(rows[0]["score"]) < 100


@pytest.mark.parametrize("code", CHINESE)
def test_a_sheet_typed_in_chinese_is_marked_however_it_comes_back(cli, code):
    key = typed_in_chinese(hand_out(cli, code, "--topics", ",".join(TOPICS), "--marks", 100))
    notepad = key.replace("\n", "\r\n")
    files = {f"{codec}.txt": notepad.encode(codec, "replace") for codec in (CODEC[code], "utf-16", "utf-8-sig")}
    files |= {"a.docx": as_word(key), "a.html": as_page(key), "a.eml": as_mail(key), "a.md": key}
    rows = marks(cli, "en", write("class.zip", zipped(files)), "--against", code)
    assert [(row["name"], row["score"]) for row in rows] == [("王小明", "100")] * len(files)
    assert cli("solve", write("mine.txt", files[f"{CODEC[code]}.txt"])).out.count("L1") > 0


@pytest.mark.parametrize(("codec", "no"), [("gbk", "不是"), ("gbk", "否"), ("big5", "不對"), ("big5", "否")])
def test_one_chinese_word_in_an_old_encoding_is_right_or_left_to_the_teacher(cli, codec, no):
    key = re.sub(r"(?m)^association: no$", f"association: {no}", hand_out(cli, "en"))
    assert no in key
    result = cli("check", write("mine.txt", key.encode(codec)))
    assert result.status == 0 or "not saved as UTF-8" in " ".join(result.out.split())


@pytest.mark.parametrize("code", CHINESE)
def test_released_sheets_and_reports(cli, code):
    sheets = sorted(RELEASED.glob("sheet-*.txt"))
    assert marks(cli, code, *sheets) == marks(cli, "en", *sheets)
    write("mine.txt", with_slip(hand_out(cli, code)))
    report = cli("check", "mine.txt", "--lang", code).out
    assert "✗" in report and not re.search("threshold|counts|frequent|join|strong|none", report)


@pytest.mark.parametrize(
    "headings", ["名,姓,学号,Email地址", "名字,姓氏,識別號碼,電子郵件"], ids=["Moodle's zh_cn", "Moodle's zh_tw"]
)
def test_a_chinese_class_list(cli, headings):
    roster = write("class.csv", f"{headings}\n小明,王,1001,w@example.com\n芳,李,1002,l@example.com\n")
    assert read_roster(roster)[0] == Student("王小明", "1001", "w@example.com")
    cli("exercise", "--roster", roster, "--seed", 1, "-o", "week")
    key = next(Path("week/keys").glob("王小明*.txt")).read_bytes()
    write("all.zip", zipped({"小明 王_7_assignsubmission_file/a.txt": key}))
    assert marks(cli, "zh-Hans", "all.zip", "--against", "week")[0]["id"] == "1001"
    assert table("marks.csv")[0]["problem"] == ""
