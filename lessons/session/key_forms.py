"""What a key types while a Chinese keyboard is on, so that single keys work with it in the app and on the site."""

from tracer.base.full_width import narrow

_FULL_WIDTH = map(chr, range(ord("！"), ord("～") + 1))
# Where Chinese has a mark of its own. Keyboards differ in which of them they type.
_MARKS = {"[": "【「", "]": "】」", "{": "『", "}": "』", "/": "、", ".": "。", "space": "\u3000"}

KEY_THAT_TYPES = {wide: narrow(wide) for wide in _FULL_WIDTH} | {
    mark: name for name, marks in _MARKS.items() for mark in marks
}


def typed_forms(name: str) -> list[str]:
    """The other characters that stand for the key. `name` is one of the names of a `Key`.

    >>> typed_forms("?"), typed_forms("["), typed_forms("enter")
    (['？'], ['［', '【', '「'], [])
    """
    return [form for form, key in KEY_THAT_TYPES.items() if key == name]
