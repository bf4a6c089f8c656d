"""Shows how far slow work has got, and lets it be cancelled."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Label, ProgressBar

from tracer.base.language import phrase
from tui.jobs import Job
from tui.widgets.wrapped import WrappedText


class ProgressDialog(ModalScreen[None]):
    BINDINGS = [Binding("escape", "cancel"), Binding("q", "app.quit")]

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job, self.doing, self.bar = job, Label(), ProgressBar(1, show_eta=False)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as frame:
            frame.border_title, frame.border_subtitle = Content(phrase("Working")), Content(phrase("esc cancel"))
            yield from (self.doing, self.bar)

    def on_mount(self) -> None:
        self.catch_up()
        self.set_interval(0.1, self.catch_up)

    def catch_up(self) -> None:
        doing, self.bar.progress = self.job.stage
        self.doing.update(WrappedText(doing))

    def action_cancel(self) -> None:
        self.job.cancel()
