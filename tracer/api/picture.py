"""What `Trace.draw` returns."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from tracer.base.files import write_whole
from tracer.base.language import in_language
from tracer.document.diagram import Diagram
from tracer.writers.picture_file import writer_for
from tracer.writers.svg import svg


@dataclass(frozen=True, repr=False)
class Picture:
    """A picture that shows in a notebook, and can be saved."""

    diagram: Diagram
    lang: str

    def __repr__(self) -> str:
        return f"<Picture: {self.diagram.title}>"

    def save(self, path: str | PathLike[str]) -> None:
        """Writes it as `.svg`, or as `.tex` to input into a LaTeX document."""
        file = Path(path)
        with in_language(self.lang):
            write_whole(file, [writer_for(file)(self.diagram)])

    def _repr_svg_(self) -> str:
        with in_language(self.lang):
            return svg(self.diagram)
