from pathlib import Path

from lessons.datasets import find_source, load_sample, read
from tracer.document import plain
from tracer.read_options import ReadOptions
from tracer.run import mine
from tracer.typeset import typeset

AWKWARD = ["[/]", "size [XL]", "=1+1", "<b>", "50%_off", "a|b", "esc\x1b[2J", "[@click=app.quit]x", "全脂牛奶"]


def baskets_of(text):
    return [basket.strip().split(",") for basket in text.split("/")]


def sample_trace(name="a-e", **options):
    dataset = load_sample(name)
    return mine(dataset.baskets, dataset.settings.changed(options))


def step_of(trace, event, itemset="", consequent=""):
    """The first step of that kind about that itemset, or about the rule itemset → consequent."""
    wanted = {"antecedent": itemset, "consequent": consequent} if consequent else {"itemset": itemset}
    return next(
        e.step
        for e in trace
        if e.event == event and all(getattr(e, name, ()) == tuple(items) for name, items in wanted.items())
    )


def text_of(blocks):
    """The blocks as one line, with single spaces."""
    return " ".join(" ".join(plain(row.cells[0]) for row in typeset(blocks, 1000)).split())


def write(name, content, encoding="utf-8"):
    path = Path(name)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def load(path):
    return read(find_source(str(path)), ReadOptions())
