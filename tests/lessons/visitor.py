"""A person who has only a browser."""

from pathlib import Path

from lessons.session.links import follow, kept_of, link_of
from lessons.session.session import Session
from lessons.session.shelf import stock
from lessons.session.site import Site
from tests.lessons.person import Person
from tracer.reading.source import Source


def build_shelf(*files):
    """In the folder where each `Visitor` looks for it."""
    stored = stock(list(map(Path, files)))
    Path("shelf").mkdir(exist_ok=True)
    for name, content in stored.items():
        Path("shelf", name).write_bytes(content)
    return stored


class Visitor(Person):
    def __init__(self, link="", kept=None, home="home"):
        self.downloads = {}
        self.session = Session(Path(home), Site(Path("shelf"), self.downloads.__setitem__))
        self.state = self.session.state
        self.follow(link, kept)

    def follow(self, link, kept=None):
        follow(self.session, link, kept)
        self.session.finish_tasks()
        return self

    @property
    def link(self):
        return link_of(self.session)

    def reloaded(self):
        return Visitor(self.link, kept_of(self.session))

    def pick(self, words):
        return self.do("choose", next(n for n, choice in enumerate(self.scene.choices) if words in str(choice.text)))

    def types(self, text):
        return self.do("open_editor").do("type", text).do("replay")

    def opens(self, name, text):
        self.do("open_source", Source(name, text.encode()))
        return self.do("accept", self.scene.form.typed)
