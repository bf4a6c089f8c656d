"""The colours of pictures and slides, which are shown on white."""

from tracer.base.text import Style
from tracer.document.diagram import Edge, Node, Tone

INK, PAPER, RIM = "1B2330", "FFFFFF", "A9B2C0"
INKS: dict[Style, str] = {
    **dict.fromkeys(("dim", "struck-dim"), "5F6B7A"),
    **dict.fromkeys(("accent", "code", "match", "selected"), "0A5FC2"),
    **dict.fromkeys(("good", "match-good"), "17753F"),
    **dict.fromkeys(("bad", "struck"), "C22F31"),
    **dict.fromkeys(("warn", "struck-warn"), "A35F00"),
    "cold": "3D8FD9",
    "heat-1": "E8B03A",
    "heat-2": "EA7326",
    "heat-3": "CB2A3E",
    "heat-4": "5E1070",
}
BOLD: tuple[Style, ...] = ("strong", "accent", "match", "match-good", "selected")
GROUNDS: dict[Tone, str] = {"current": "CFE2FB", "chosen": "CFE2FB", "lit": "E6EFFC", "bright": "D5F0DE"}
SHADE = "F8DCDC"  # behind what is ruled out
FADED = 0.55  # the opacity of a faded node


def colour_of(edge: Edge) -> str:
    return RIM if edge.style == "dim" else INKS.get(edge.style, INK)


def ground_of(node: Node) -> str:
    """The colour behind a node, if it has one."""
    is_shaded = any(span.style == "shaded" for span in node.text)
    return GROUNDS.get(node.tone) or (SHADE if is_shaded else PAPER if node.is_boxed else "")
