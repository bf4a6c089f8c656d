"""Picking a sample."""

from collections.abc import Iterable

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label, OptionList
from textual.widgets.option_list import Option

from lessons.datasets import load_sample
from lessons.samples import SAMPLES
from tui.screens.dialog import Choices, Dialog


class SamplesDialog(Dialog[None]):
    heading = "Samples"
    keys = "enter replay · esc cancel"

    def __init__(self) -> None:
        super().__init__()
        self.credit = Label(classes="help")

    def body(self) -> Iterable[Widget]:
        rows = {name: Content.assemble((f"{name:<14}", "bold"), sample.about) for name, sample in SAMPLES.items()}
        yield Choices(*(Option(text, name) for name, text in rows.items()), compact=True)
        yield self.credit

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.credit.update(Content(f"From {SAMPLES[event.option_id or ''].credit}."))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.open(load_sample(event.option_id or ""), self.finish)
