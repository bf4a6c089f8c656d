"""Keys from a Chinese keyboard, and switching the language, by real key presses."""

from itertools import pairwise

import pytest

from lessons.session.key_forms import typed_forms
from lessons.session.keymaps import KEYS
from tests.tui.driver import running
from tracer.base.language import LANGUAGES, use_language


async def screens_after(keys):
    screens = []
    async with running() as ui:
        for key in keys:
            await ui.press(key)
            screens.append(ui.lines)
    return screens


async def test_wide_keys_do_what_the_narrow_ones_do():
    wide = [*"３ｎ】【」「｝｛』『ｚ。ｘｚ？？、", "escape", "／", "escape", *"ｌｑ"]
    screens = await screens_after(wide)
    assert screens == await screens_after([*"3n][][}{}{z.xz??/", "escape", "/", "escape", *"lq"])
    assert all(before != after for before, after in pairwise(screens))


async def test_the_wide_space_plays_and_the_wide_signs_set_the_speed():
    async with running() as ui:
        await ui.press("－", "－", "\u3000")
        ticks = [ui.app.screen.scene().tick]
        for key in "＋＝－\u3000":
            await ui.press(key)
            ticks.append(ui.app.screen.scene().tick)
        assert ticks[0] > ticks[1] == ticks[3] > ticks[2] and ticks[4] is None


def test_every_single_key_has_a_wide_form():
    names = {name for keys in KEYS.values() for key in keys for name in key.names.split(",")}
    assert [name for name in names if (len(name) == 1 or name == "space") and not typed_forms(name)] == []


async def test_a_wide_comma_is_no_command_and_a_field_takes_it():
    async with running() as ui:
        before = ui.lines
        await ui.press("，")
        assert ui.lines == before
        await ui.press("w", "ctrl+u", *"A，B")
        assert ui.app.screen.input.value == "A，B"


async def test_a_field_takes_wide_characters_as_text():
    async with running() as ui:
        await ui.press("w", "ctrl+u", *"Ａ、Ｂ？\u3000「。")
        assert ui.app.screen.input.value == "Ａ、Ｂ？ 「。"
        await ui.press("escape", "e", "ctrl+l", *"茶、ｑ？")
        assert ui.app.screen.area.text == "茶、ｑ？"


async def test_the_wide_question_mark_asks_for_a_hint_while_an_answer_is_typed():
    screens = []
    for mark in "?？":
        async with running() as ui:
            await ui.press("u", "enter", "enter", "３")
            before = ui.lines
            await ui.press(mark)
            assert ui.app.screen.input.value == "３" and ui.lines != before
            screens.append(ui.lines)
    assert screens[0] == screens[1]


@pytest.mark.parametrize("keys", ["3 n", "3 n z", "r right m", "r right v", "3 l", "c", "u enter", "a"])
async def test_after_a_switch_every_screen_looks_as_if_begun_in_that_language(keys):
    async def down_the_stack(ui):
        screens = [ui.lines]
        while len(ui.state.activities) > 1:
            await ui.press("z" if ui.app.session.activity.name == "projector" else "escape")
            screens.append(ui.lines)
        return screens

    async with running(size=(140, 40)) as ui:
        await ui.press(*keys.split())
        english = ui.lines
        await ui.press("f4", "end", "enter")
        switched = await down_the_stack(ui)
    use_language(list(LANGUAGES)[-1])
    async with running(size=(140, 40)) as ui:
        await ui.press(*keys.split())
        assert switched == await down_the_stack(ui) and switched[0][-1] != english[-1]
