"""Journeys through the preview and the editor."""

from pathlib import Path

from lessons.datasets import Unread, find_source
from tests.helpers import write
from tests.tui.driver import running


async def test_a_bad_file_leaves_the_replay():
    write("picture.csv", bytes(range(256)))
    async with running(step=9) as ui:
        await ui.press("o")
        await ui.type("[/]")
        assert "no file or sample named" in ui.text
        await ui.type("picture.csv")
        assert "not text or a spreadsheet" in ui.text
        await ui.press("escape", "escape")
        assert "step 9 of 60" in ui.text


async def test_the_preview_shows_rows_beside_baskets_and_follows_the_form():
    write("shop.csv", "order,item,brand\nA7,fig,[/]\nA7,oat,[/]\nB9,fig,Acme\n")
    async with running(size=(100, 30)) as ui:
        await ui.press("o")
        await ui.type("shop.csv")
        assert "long layout, 2 baskets, 2 items" in ui.words and "A7 │ fig" in ui.text and "A7 fig, oat" in ui.words
        ui.app.screen.form.fields["item"].focus()
        await ui.type("colour")
        assert "no column 'colour'" in ui.words
        await ui.type("brand")
        await ui.click("Replay")
        assert "shop.csv · 2 baskets" in ui.text and "B9" in ui.text and ui.app.trace.baskets.items == ("[/]", "Acme")


async def test_the_app_asks_where_a_file_is_ambiguous():
    unread = Unread(find_source(str(write("n.csv", "1,2,5\n2,4\n3,4,5\n"))), settings={"min_support": 2})
    async with running(unread) as ui:
        await ui.until(lambda: "may hold ids or items" in ui.words)
        await ui.pilot.resize_terminal(20, 5)
        await ui.press("pagedown", "home")
        await ui.pilot.resize_terminal(80, 24)
        await ui.press("down", "enter")
        await ui.press("enter")
        assert "n.csv · 3 baskets · support ≥ 2" in ui.text and len(ui.app.trace.baskets.items) == 5


async def test_typed_baskets_are_kept_saved_and_replayed():
    taken = write("baskets.txt", "mine")
    async with running() as ui:
        await ui.press("e")
        assert "3: {A, B, C, E}" in ui.text
        await ui.press("ctrl+l", "ctrl+r")
        assert "holds no basket" in ui.text
        await ui.press(*"x,y", "enter", *"x,y", "ctrl+c", "escape", "e", "ctrl+s", "enter", "n")
        assert taken.read_text() == "mine"
        await ui.press("ctrl+s", "enter", "y")
        assert Path("baskets.txt").read_text() == "x,y\nx,y"
        await ui.press("ctrl+r")
        assert "Typed baskets · 2 baskets" in ui.text
