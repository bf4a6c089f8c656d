"""A rule's confidence, from symbols to verdict."""

from tracer.base.language import deferred, in_turn, phrase, say
from tracer.base.numerals import exact_percent, percent
from tracer.base.text import Line, Span, line, over
from tracer.record.events import Rule
from tracer.record.result import Result
from tracer.sentences.words import keeps_strong_rules

# The keys of both tables are the rule's result, and whether its confidence is exactly the minimum.
VERDICTS = {
    ("strong", False): deferred("<good>strong</good>: {comparison}"),
    ("kept", False): deferred("<good>kept</good>: {comparison}"),
    ("rejected", False): deferred("<bad>rejected</bad>: {comparison}"),
    ("strong", True): deferred("<good>strong</good>: exactly {minimum} is enough"),
    ("kept", True): deferred("<good>kept</good>: exactly {minimum} is enough"),
    ("rejected", True): deferred("<bad>rejected</bad>: exactly {minimum} is not above {minimum}"),
}
TESTED = {
    ("strong", False): deferred("It is <good>strong</good>, because {comparison}."),
    ("kept", False): deferred("It is <good>kept</good>, because {comparison}."),
    ("rejected", False): deferred("It is <bad>rejected</bad>, because {comparison}."),
    ("strong", True): deferred("It is <good>strong</good>, because exactly {minimum} is enough."),
    ("kept", True): deferred("It is <good>kept</good>, because exactly {minimum} is enough."),
    ("rejected", True): deferred("It is <bad>rejected</bad>, because its confidence must be above {minimum}."),
}
WORDS = {
    "strong": deferred("<good>strong</good>"),
    "kept": deferred("<good>kept</good>"),
    "rejected": deferred("<bad>rejected</bad>"),
}


def mark(rule: Rule) -> Span:
    return Span("✓ ", "good") if rule.kept else Span("✗ ", "bad")


def marked(trace: Result, rule: Rule) -> Line:
    return line(mark(rule), Span(trace.notation.rule(*rule.sides), "strong" if rule.kept else "struck"))


def symbols(trace: Result, rule: Rule) -> Span:
    return over(trace.notation.supp(rule.antecedent, rule.consequent), trace.notation.supp(rule.antecedent))


def confidence(trace: Result, rule: Rule) -> str:
    return percent(rule.confidence, trace.settings.min_confidence)


def arithmetic(trace: Result, rule: Rule) -> Line:
    return line(over(rule.count, rule.antecedent_count), f" = {confidence(trace, rule)}")


def formula(trace: Result, rule: Rule) -> Line:
    """`Supp(BCE)/Supp(BE) = 2/3 = 66.7%`."""
    return line(symbols(trace, rule), " = ", arithmetic(trace, rule))


def full_formula(trace: Result, rule: Rule) -> Line:
    """With the two supports as shares, to show that the number of baskets cancels."""
    shares = over(f"{rule.count}/{rule.baskets}", f"{rule.antecedent_count}/{rule.baskets}")
    return line(symbols(trace, rule), " = ", shares, " = ", arithmetic(trace, rule))


def word(trace: Result, rule: Rule) -> Line:
    return say(WORDS[_result(trace, rule)])


def _result(trace: Result, rule: Rule) -> str:
    if not rule.kept:
        return "rejected"
    return "strong" if keeps_strong_rules(trace) else "kept"


def _case(trace: Result, rule: Rule) -> tuple[str, bool]:
    return _result(trace, rule), rule.confidence == trace.settings.min_confidence


def _against_minimum(trace: Result, rule: Rule) -> dict[str, str]:
    minimum = exact_percent(trace.settings.min_confidence)
    sign = "<" if not rule.kept else ">" if trace.settings.strict_confidence else "≥"
    return {"minimum": minimum, "comparison": f"{confidence(trace, rule)} {sign} {minimum}"}


def verdict(trace: Result, rule: Rule) -> Line:
    return line(mark(rule), say(VERDICTS[_case(trace, rule)], **_against_minimum(trace, rule)))


def tested(trace: Result, rule: Rule) -> Line:
    """The rule, its formula and its verdict."""
    name = Span(trace.notation.rule(*rule.sides), "strong")
    measured = say("The association rule {rule} has the confidence {formula}.", rule=name, formula=formula(trace, rule))
    return line(mark(rule), in_turn(measured, say(TESTED[_case(trace, rule)], **_against_minimum(trace, rule))))


def in_words(trace: Result, rule: Rule) -> str:
    x, y = trace.notation.itemsets(rule.sides)
    if rule.antecedent_count == 1:
        return phrase("1 basket contains {x}, and it also contains {y}.", x=x, y=y)
    return phrase(
        "{holders} baskets contain {x}, and {n} of them also contains {y}.",
        "{holders} baskets contain {x}, and {n} of them also contain {y}.",
        n=rule.count,
        holders=rule.antecedent_count,
        x=x,
        y=y,
    )
