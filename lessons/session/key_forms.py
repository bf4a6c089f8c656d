"""What a key types while a Chinese keyboard is on, so that single keys work with it, in the terminal and on the site."""

from tracer.base.full_width import narrow

_FULL_WIDTH = [chr(code) for code in range(ord("！"), ord("～") + 1)]
# Where Chinese has a mark of its own. Keyboards differ in which of them they type.
_MARKS = {"[": "【「", "]": "】」", "{": "『", "}": "』", "/": "、", ".": "。", "space": "\u3000"}


def typed_forms(name: str) -> list[str]:
    """The other characters that stand for the key. `name` is one of the names of a `Key`.

    >>> typed_forms("?"), typed_forms("["), typed_forms("enter")
    (['？'], ['［', '【', '「'], [])
    """
    return [*(wide for wide in _FULL_WIDTH if narrow(wide) == name), *_MARKS.get(name, "")]
