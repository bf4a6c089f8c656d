"""Every message can be found for translation, and its places match the values that are given."""

import ast
import re
from pathlib import Path

from tracer.base.language import phrase, say
from tracer.base.text import Span, over

ROOT = Path(__file__).parents[1]
SOURCE = [path for package in ("tracer", "lessons", "tui") for path in (ROOT / package).rglob("*.py")]


def name_called(node):
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def calls():
    for path in SOURCE:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if name_called(node) in ("say", "phrase", "deferred"):
                yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def test_no_message_is_built_from_pieces():
    built = (ast.JoinedStr, ast.BinOp, ast.IfExp, ast.BoolOp)
    assert [place for place, call in calls() if any(isinstance(message, built) for message in call.args)] == []


def run_on_import(node):
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in [node.args] if is_function else ast.iter_child_nodes(node):
        yield from run_on_import(child)


def test_nothing_is_translated_on_import():
    """It would stay in that language."""
    translating = ("say", "phrase", "quoted", "listed", "with_commas", "in_clauses")
    nodes = [(path, node) for path in SOURCE for node in run_on_import(ast.parse(path.read_bytes()))]
    assert [f"{path}:{node.lineno}" for path, node in nodes if name_called(node) in translating] == []


def has_bare_words(node):
    """Whether words stand in the expression, outside any call such as `phrase`."""
    if isinstance(node, ast.Constant):
        return bool(re.search("[A-Za-z]{2}", node.value)) if isinstance(node.value, str) else False
    if isinstance(node, ast.Call) and name_called(node) not in ("phrases", "in_turn", "str"):
        return False
    return not isinstance(node, ast.Subscript) and any(map(has_bare_words, ast.iter_child_nodes(node)))


def test_no_error_for_users_has_bare_words():
    nodes = [(path, node) for path in SOURCE for node in ast.walk(ast.parse(path.read_bytes()))]
    classes = {node.name: set(map(ast.unparse, node.bases)) for _, node in nodes if isinstance(node, ast.ClassDef)}
    errors = {"TracerError", "ArgumentTypeError", "Unreadable"}
    while more := {name for name, bases in classes.items() if bases & errors} - errors:
        errors |= more
    made = [(path, node) for path, node in nodes if name_called(node) in errors]
    assert len(made) > 100
    assert [f"{path}:{node.lineno}" for path, node in made if any(map(has_bare_words, node.args[:1]))] == []


def variants(call):
    """The forms of each message that the call may show: its own, or those that `frequent_or_kept` chooses from."""
    if all(isinstance(message, ast.Constant) for message in call.args):
        return [[message.value for message in call.args]]
    marked = (node for node in ast.walk(call.args[0]) if name_called(node) == "deferred")
    return [[node.args[0].value] for node in marked]


def test_each_place_has_its_value():
    faults = []
    for place, call in calls():
        names = {keyword.arg for keyword in call.keywords}
        for forms in variants(call) if call.func.id != "deferred" and None not in names else []:
            places = set(re.findall(r"\{(\w+)\}", re.sub(r"\{\{|\}\}|(\{\w+\})", r"\1", " ".join(forms))))
            if places | ({"n"} if len(forms) > 1 else set()) != names:
                faults.append(place)
    assert faults == []


def test_a_value_is_never_read_as_a_message():
    assert say("{a} is <bad>{b}</bad>.", a="<good>{b}", b="{{") == (Span("<good>{b} is "), Span("{{", "bad"), Span("."))


def test_a_value_keeps_its_own_style_and_its_fraction():
    said = say("<dim>{a}, {b}</dim>", a=Span("x", "good"), b=over(2, 3))
    assert said == (Span("x", "good"), Span(", ", "dim"), Span("2", "dim", "3"))


def test_the_number_chooses_the_form():
    assert [phrase("{n} set", "{n} sets", n=n) for n in (0, 1, 2000)] == ["0 sets", "1 set", "2,000 sets"]
