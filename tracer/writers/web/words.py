"""The words of the replay page. Its template and its script hold none of their own."""

from tracer.base.language import language, phrase


def for_template() -> dict[str, str]:
    """The labels, under the names of their places in page.html."""
    return {
        "language": language(),
        "levels": phrase("Levels"),
        "first": phrase("First step"),
        "first_hint": phrase("First step (Home)"),
        "back": phrase("Back"),
        "back_hint": phrase("Back (←)"),
        "next": phrase("Next"),
        "next_hint": phrase("Next (→)"),
        "last": phrase("Last step"),
        "last_hint": phrase("Last step (End)"),
        "play_hint": phrase("Play or pause (space)"),
        "speed": phrase("Steps per second"),
        "slider": phrase("Step"),
        "link_hint": phrase("A link to this step"),
        "switch_hint": phrase("The board, or the lists (k)"),
        "look_up": phrase("Look up"),
        "look_up_hint": phrase("Look up an itemset or a rule (/)"),
        "show_solution": phrase("Solution"),
        "show_solution_hint": phrase("The worked solution, to read or to print"),
        "show_replay": phrase("Back to the replay"),
        "index_title": phrase("Look up an itemset or a rule"),
        "query": phrase("Type some items. For a rule, put -> between its sides."),
        "close": phrase("Close"),
    }


def for_script() -> dict[str, str]:
    """The messages of replay.js. Their places stay open, since only the script knows the numbers."""
    step, total, wanted = "{step}", "{total}", "{wanted}"
    return {
        "play": phrase("Play"),
        "pause": phrase("Pause"),
        "board": phrase("Show the board"),
        "lists": phrase("Show the lists"),
        "position": phrase("step {step} of {total}", step=step, total=total),
        "leftOut": phrase(
            "Step {wanted} is not in this page, so step {step} is shown instead. "
            "The apriori-tracer app has every step.",
            wanted=wanted,
            step=step,
        ),
        "outOfRange": phrase(
            "The link asks for a step that does not exist: the steps go from 1 to {total}. "
            "Step {step} is shown instead.",
            total=total,
            step=step,
        ),
        "malformed": phrase(
            "The link does not give the number of a step, so step {step} is shown. "
            "A link to a step ends like this: #step=2",
            step=step,
        ),
    }


def for_look_up() -> dict[str, str]:
    """The messages of lookup.js."""
    return {
        "matches": phrase("Matches: {count}", count="{count}"),
        "more": phrase("Show more ({count} left)", count="{count}"),
        "none": phrase("None in this list."),
    }
