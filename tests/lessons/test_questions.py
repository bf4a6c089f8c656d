"""Single answers: how they are read, judged, explained and hinted at."""

from fractions import Fraction

import pytest

from lessons.quiz.kinds.catalogue import parse_question
from lessons.quiz.kinds.confidence import KeptOfListed
from lessons.quiz.marking import mark, mark_all
from lessons.quiz.mistakes import Mistake
from lessons.quiz.problem import TOPICS_OF, problem_of
from lessons.quiz.working import Working
from tests.helpers import sample_trace, traced

MONKEY = ["MONKEY", "DONKEY", "MAKE", "MUCKY", "COOKIE"]
KEPT = KeptOfListed(((("B", "E"), ("C",)), (("A",), ("C",)), (("E",), ("B",))))


def asked(question, data="a-e", **options):
    trace = sample_trace(data, **options) if isinstance(data, str) else traced(data, "60%", **options)
    return KEPT if question == "kept" else parse_question(trace, question), Working(trace)


def marked(question, text, data="a-e", **options):
    question, work = asked(question, data, **options)
    return mark(work, work, question, text)


@pytest.mark.parametrize(
    ("question", "texts"),
    [
        ("frequent 1", ["A,B,C,E", "abce", "{A, B, C, E}", "{E} {C} {B} {A}", "a b c and e", "L1 = {A},{B},{C},{E}"]),
        ("frequent 2", ["AC BC BE CE", "ca,cb,eb,ec", "{A, C}, {B, C}, {B, E}, {C, E}", "c,a b,c e,b c,e"]),
        (
            "frequent 2",
            ["{AC, BC, BE, CE}", "{{A,C},{B,C},{B,E},{C,E}}", "A C, B C, B E, C E", "ＡＣ，ＢＣ，ＢＥ，ＣＥ"],
        ),
        ("frequent 2", ["AC:2, BC:2, BE:3, CE:2", "AC (2), BC (2), BE (3), CE (2)", "A, C\nB, C\nB, E\nC, E"]),
        ("frequent 3", ["BCE", "e,c,b", "{B, C, E}", "B C E.", "all"]),
        ("join 5", ["none", "{}", "∅", "-", "C5 = {}", "empty set", "φ", "无"]),
        ("maximal", ["AC, BCE", "{b,c,e} {a,c}", "a,c b,c,e"]),
        ("closed", ["C, AC, BE, BCE"]),
        ("counts 1", ["2 3 3 1 3", "A=2, B=3, C=3, D=1, E=3", "e:3 d:1 c:3 b:3 a:2", "A 2 B 3 C 3 D 1 E 3"]),
        ("counts 3", ["2", "{B,C,E} (2)", "BCE = 2/4", "Supp(BCE)=50%", "BCE=2, ABC=1", "BCE = 2 (baskets 2, 3)"]),
        ("prune 3", ["ABC (AB), ACE (AE), ABE (AE)", "abe: ab, ae; abc: ab; ace: ae"]),
        ("prune 4", ["ABCE (ABC is infrequent)", "ABCE (since ABE is not in L3)", "ABCE（ACE不频繁）"]),
        ("join 4", ["ABCE (BCE + A)", "BCE+A = ABCE", "{B,C,E} + {A} -> {A,B,C,E}  # the only one"]),
        ("confidence BE->C", ["2/3", ".67", "67%", "0,67", "66.6 %", "0.667", "67", "4/6", "2/3 = 66.7%", "2÷3"]),
        ("confidence BE->C", ["2/3 = 66.7% >= 50%", "2 out of 3", "2/3 = 0.7", "(2/4)/(3/4) = .67 (kept)"]),
        ("lift B->C", ["8/9", "0.89", "(2/3)/(3/4)", "0.667/0.75"]),
        ("kept", ["1, 2, 3", "all", "1-3", "BE->C, A->C, E->B", "e → b; {a} => {c}; e,b ＝＞ c", "(1) (2) (3)"]),
        ("threshold", ["4 * 0.5 = 2", "at least 2", "2", "2 baskets", "50% of 4 = 2"]),
        ("possible", ["31", "2^5-1"]),
        ("fate ABC", ["pruned", "It is pruned."]),
        ("fate AB", ["infrequent", "too rare", "not pruned, too rare"]),
        ("splits BE", ["B->E, E->B"]),
        (
            "confidences AC",
            [
                "A->C 100%, C->A 2/3",
                "C => A: .67\nA => C: 1",
                "A->C: supp(AC)/supp(A) = 2/2\nC->A: conf = Supp(AC)/Supp(C) = 2/3 = 67%",
            ],
        ),
        ("confidences", ["BC->E 1; BE->C 2/3; CE->B 1; B->CE 2/3; C->BE 2/3; E->BC 2/3"]),
        (
            "confidences AC",
            ["A->C 2/2 = 100% ✓\nC->A 2/3 < 70% rejected", "conf(A->C) = 1 (strong), conf(C->A) = 2/3 ✗"],
        ),
        (
            "confidences AC",
            ["I choose AC\nA → C Supp(AC)/Supp(A) = 2/2\nC -> A [s=50%, c=67%]", "AC\nA->C (50%, 100%)\nC->A 2/3"],
        ),
        ("strong AC", ["A -> C [s=50%, c=100%]\nC -> A (50%, 67%)"]),
        ("counts 3", ["BCE = 2 ✓", "BCE = 2 frequent", "{B,C,E}: T2,T3 = 2", "BCE: 2,3 -> 2"]),
        ("join 2", ["C2 = L1 x L1 = {AB, AC, AE, BC, BE, CE}"]),
        ("frequent 1", ["A,B,C,E (D is removed)"]),
        ("count BCE", ["bce:2"]),
        ("weaker BE->C", ["B->CE, E->BC"]),
        ("candidates 123 124 134 135 234", ["1234", "{1, 2, 3, 4}"]),
        ("scans", ["3"]),
        ("joined", ["16"]),
    ],
)
def test_answers_are_taken_as_people_type_them(question, texts):
    assert {text: marked(question, text).verdict for text in texts} == dict.fromkeys(texts, "right")


def test_long_names_are_taken_too():
    assert marked("frequent 3", "i1i2i3, I5 I2 I1", "electronics").is_credited
    assert marked("frequent 2", "beer, diaper; bread, diaper; bread, milk; milk, diaper", "beer-diapers").is_credited
    assert "Did you mean Bread" in marked("frequent 2", "bred, milk", "beer-diapers").feedback


@pytest.mark.parametrize("text", ["0.7", "0.6", "1/2 = 67%", "3/4 = 2/3", "1", "65%", "0.68", "2"])
def test_a_number_that_is_only_near_earns_nothing(text):
    assert marked("confidence BE->C", text).earned == 0


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("join 5", "no idea"),
        ("association B->C", "not sure"),
        ("association B->C", "no yes"),
        ("count B", "2 or 3"),
        ("count B", "not 3"),
        ("counts 3", "BCE=1, BCE=2"),
        ("confidences AC", "A->C, C->A"),
        ("strong AC", "A->C 1, C->A 2/3 rejected"),
    ],
)
def test_a_hedge_is_no_answer(question, text):
    assert marked(question, text).verdict == "unreadable"


def test_what_is_denied_is_not_credited_and_what_is_vague_is_asked_again():
    assert marked("fate ABC", "not pruned").verdict == "wrong"
    vague = marked("fate ABC", "not frequent")
    asked_again = "It is infrequent. But was it pruned, or did it fail when it was counted?"
    assert (vague.verdict, vague.feedback, vague.mistakes) == ("unreadable", asked_again, ())


@pytest.mark.parametrize(
    ("text", "earned"),
    [("AC BC BE", Fraction(3, 4)), ("AC BC BE CE AB", Fraction(3, 4)), ("AC BC AB", Fraction(1, 4)), ("AC AB AE", 0)],
)
def test_each_set_earns_its_part_and_a_wrong_extra_costs_as_much(text, earned):
    assert marked("frequent 2", text).earned == earned


def test_a_join_in_the_learners_own_order_is_right():
    result = marked("join 3", "OKE KEY", MONKEY)
    assert result.is_credited and "K, E, Y" in result.feedback
    assert marked("join 3", "OKE KEY", MONKEY, order="MOKEY").feedback == ""
    assert not marked("join 3", "OKE KEY MOY", MONKEY).is_credited


def test_a_doubled_item_is_named():
    for result in marked("count O", "4", MONKEY), marked("counts 1", "1 2 1 4 1 5 3 2 4 1 3", MONKEY):
        assert result.mistakes == (Mistake.REPEATED_ITEM,)
        assert result.feedback.startswith("Basket 5 is COOKIE, with O more than once.")


@pytest.mark.parametrize(
    ("question", "text", "data", "mistake", "said"),
    [
        ("join 3", "I1I2I3 I1I2I5", "electronics", Mistake.PRUNES_EARLY, "C3 after pruning"),
        ("join 3", "I1I2I3 I2I4I5", "electronics", Mistake.MISSES_PAIR, "4 pairs were missed"),
        ("confidence BE->C", "2/4", "a-e", Mistake.BY_ALL, "2/4 divides by all baskets"),
        ("possible", "32", "a-e", Mistake.WITH_EMPTY_SET, "the empty set"),
        ("lift B->C", "9/8", "a-e", Mistake.LIFT_UPSIDE_DOWN, "upside down"),
        ("support BE", "3", "a-e", Mistake.COUNT_FOR_SHARE, "That is the count"),
        ("closed", "B, C, AC, BE, BCE", "a-e", None, "B is not closed, because its superset BE has the same count, 3."),
        ("counts 2", "1 2 1 0 3 2", "a-e", None, "BC is in baskets 2 and 3."),
        ("frequent 2", "AC BE CE", "a-e", None, "The count of BC is 2, and the minimum is 2. It belongs in L2."),
        ("prune 3", "BCE (CE)", "a-e", None, "BCE is not pruned, because BC, BE and CE are all in L2."),
        ("strong", "A->B", "a-e", None, "1 entry does not belong."),
    ],
)
def test_a_wrong_answer_gets_its_reason_and_a_diagnosis_only_on_evidence(question, text, data, mistake, said):
    result = marked(question, text, data, join="prefix")
    assert result.mistakes == ((mistake,) if mistake else ()) and said in result.feedback


def test_the_extend_join_is_named_on_the_a_e_example():
    assert Mistake.EXTENDS in marked("join 3", "ABC ABE ACE BCE", join="prefix").mistakes


def test_a_pruned_set_needs_its_reason():
    result = marked("prune 3", "ABC (AC), ACE (AE), ABE (AB)")
    assert result.earned == Fraction(5, 6) and "not because of AC, which is in L2" in result.feedback


def test_two_mistakes_with_one_answer_are_both_offered():
    both = marked("confidence A->B", "50%", ["AB", "AB", "B", "B"])
    assert len(both.mistakes) == 2 and "More than one mistake gives this answer" in both.feedback


def test_a_hint_speaks_of_the_part_that_was_wrong():
    question, work = asked("counts 2")
    hints = question.hints(work, mark(work, work, question, "1 2 1 2 3 9").answer)
    assert all("CE" in hint and "AB" not in hint for hint in hints)


@pytest.mark.parametrize("text", ["[/]", "AB=", "1/0", "->", "A->", "9" * 400, "((((", "A,A", "\x1b[J", "=:=", "0"])
def test_nonsense_earns_nothing_in_full_and_never_crashes(text):
    problem = problem_of(sample_trace(min_support="50%"), TOPICS_OF["hard"])
    assert not any(each.is_credited for each in mark_all(problem, {q.label: text for q in problem.questions}))


def test_the_line_that_cannot_be_read_is_quoted():
    assert marked("counts 2", "AB=1\nAC=two\nAE=1").feedback.startswith("The line 'AC=two' cannot be read.")
