"""What the replay adds to its first step, for someone who has just started the program."""

from lessons.datasets import Dataset
from lessons.samples import SAMPLES
from tracer.base.front_end import in_browser
from tracer.base.language import phrase, say
from tracer.base.text import Line


def welcome(dataset: Dataset) -> list[Line]:
    """Why an unchanged sample uses its join, and where to go from here."""
    reasons = [
        say(sample.why_this_join)
        for sample in SAMPLES.values()
        if sample.why_this_join
        and (dataset.title, dataset.settings) == (phrase(sample.title), sample.settings)
        and not (dataset.path or dataset.is_edited or dataset.is_unsaved)
    ]
    offers = say(
        "Press <accent>→</accent> to step, <accent>u</accent> for the course, <accent>o</accent> to open a file, "
        "<accent>t</accent> for the settings, or <accent>s</accent> for a sample, such as “{plain}” or “{top}”.",
        plain=phrase(SAMPLES["a-e"].title),
        top=phrase(SAMPLES["a-e-top4"].title),
    )
    if in_browser():  # a phone has no keys, and the terminal has no buttons
        offers = say(
            "<accent>Next</accent> (key →) shows the next step. If Apriori is new to you, take the "
            "<accent>Course</accent>. To use other baskets, open <accent>Your data</accent>."
        )
    return [*reasons, offers]
