"""Which keys each full view has."""

from dataclasses import replace

from lessons.session.keys import (
    BACK,
    CHANGING,
    COMMANDS,
    COMMON,
    DATA,
    GLOSSARY,
    JUMPING,
    LANGUAGE,
    LEARNING,
    LOOKING,
    MOVING,
    PLAYING,
    SCREEN,
    WHAT_IF,
    back,
    key,
)
from tracer.base.language import deferred

TAKEN_BY_PROJECTOR = ("b", "w", "z")  # a remote's button for a blank screen sends b, the full stop, w or the comma
BLANK = deferred("Blank the screen, until any key is pressed")
WHAT_IF_LABELS = [  # on the key bar, and on a button
    (deferred("support +"), deferred("Support +")),
    (deferred("−"), deferred("Support −")),
    (deferred("confidence +"), deferred("Confidence +")),
    (deferred("−"), deferred("Confidence −")),
    (deferred("join"), deferred("The other join")),
    (deferred("basket"), deferred("Edit a basket")),
]
WHY = (
    key("w", "ask_why", deferred("Why? Explain what happened to any itemset or rule"), deferred("why?"))
    .on_button(deferred("Why?"))
    .under(LOOKING, deferred("ask why"))
)
TO_RULES_STEP = key("enter", "go_to_selected", deferred("Go to this rule's step"), deferred("its step")).on_button(
    deferred("Go to its step")
)

REPLAY = [
    *PLAYING,
    *JUMPING,
    WHY,
    key("a", "practise", deferred("Practice: do this run yourself"), deferred("practice")).under(
        LEARNING, deferred("practise this run")
    ),
    key("t", "change_settings", deferred("Set the thresholds and the method"), deferred("settings"))
    .on_button(deferred("Settings"))
    .under(DATA, deferred("settings")),
    key("o", "browse", deferred("Open a file"), deferred("open")).under(DATA, deferred("open a file")),
    key("l", "show_lattice", deferred("The lattice"), deferred("lattice"))
    .on_button(deferred("Lattice"))
    .under(LOOKING, deferred("the lattice")),
    key("m", "show_measures", deferred("The measures of a rule, and recommendations"), deferred("measures"))
    .on_button(deferred("Measures"))
    .under(LOOKING, deferred("measures of rules")),
    key("v", "show_plots", deferred("Plots of the rules"), deferred("plots"))
    .on_button(deferred("Plots"))
    .under(LOOKING, deferred("plots of the rules")),
    key("f", "show_supports", deferred("What if: a chart of other supports"), deferred("what if"))
    .on_button(deferred("What if"))
    .under(CHANGING, deferred("chart of supports")),
    *WHAT_IF,
    key("i", "show_tally", deferred("Show this count, one basket at a time"), deferred("inside"))
    .on_button(deferred("Inside a count"))
    .under(LOOKING, deferred("inside a count")),
    key("c", "show_joins", deferred("Compare the methods, and the two joins"), deferred("compare"))
    .on_button(deferred("Compare"))
    .under(LOOKING, deferred("compare methods")),
    key("k", "switch_board", deferred("The board, or the lists"))
    .on_button(deferred("Board or lists"))
    .under(LOOKING, deferred("board or lists")),
    key("/", "search", deferred("Show only the rows with an item")).under(LOOKING, deferred("one item, all rows")),
    key("escape", "end_search", deferred("Show all rows again")).under(LOOKING, deferred("one item, all rows")),
    key("s", "open_samples", deferred("Pick a sample"), deferred("samples")).under(DATA, deferred("samples")),
    key("u", "learn", deferred("The course"), deferred("course")).under(LEARNING, deferred("the course")),
    key("z", "project", deferred("Projector mode: less text, in larger letters"), deferred("projector"))
    .on_button(deferred("Projector"))
    .under(SCREEN, deferred("projector mode")),
    key("e", "edit", deferred("Type, paste or save baskets")).under(DATA, deferred("type baskets")),
    *COMMON,
    key("q", "quit", deferred("Quit"), deferred("quit")).under(SCREEN, deferred("quit")),
]
PROJECTOR = [
    REPLAY[0],  # the key bar begins with the next step here too
    key(
        "h",
        "pause_for_guesses",
        deferred("Hide each verdict until the class has guessed"),
        deferred("guess"),
    )
    .on_button(deferred("Guess first"))
    .under(MOVING, deferred("hide verdicts")),
    key("b", "blank", BLANK, deferred("blank"))
    .on_button(deferred("Blank the screen"))
    .under(MOVING, deferred("blank screen")),
    key(".", "blank", BLANK).under(MOVING, deferred("blank screen")),
    key("z", "back", deferred("Leave projector mode"), deferred("leave")).under(SCREEN, deferred("the replay")),
    replace(WHY, names="y"),
    *(each for each in REPLAY[1:] if each.names not in TAKEN_BY_PROJECTOR),
]
LATTICE = [
    *PLAYING,
    *JUMPING,
    key(
        "enter",
        "go_to_selected",
        deferred("Go to the step that decides the selected itemset"),
        deferred("its step"),
    ).on_button(deferred("Go to its step")),
    *WHAT_IF,
    *back("l"),
    *COMMON,
]
MEASURES = [
    key("s", "sort", deferred("Sort by the next measure"), deferred("sort")).on_button(deferred("Sort")),
    key("e", "edit_cells", deferred("Change the rule's four counts, to see what moves"), deferred("edit")).on_button(
        deferred("Change the counts")
    ),
    key("/", "filter", deferred("Show only the rules with an item"), deferred("item")).on_button(
        deferred("Rules with an item")
    ),
    key("b", "recommend", deferred("What the rules recommend for a basket"), deferred("basket")).on_button(
        deferred("Recommend")
    ),
    key("a", "measure_any_rule", deferred("Measure any rule"), deferred("any rule")).on_button(
        deferred("Measure any rule")
    ),
    TO_RULES_STEP,
    key("right", ("scroll_text", 1), deferred("Scroll the measures down"), deferred("more")),
    key("left", ("scroll_text", -1), deferred("Scroll the measures up")),
    *back("m"),
    *COMMON,
]
PLOTS = [
    key("tab", "switch", deferred("Switch between the scatter plot and the graph"), deferred("other plot")).on_button(
        deferred("Other plot")
    ),
    key("right", ("move_across", 1), deferred("Choose a point or a rule")),
    key("left", ("move_across", -1), deferred("Choose a point or a rule")),
    key("up", ("move", -1), deferred("Choose a point or a rule")),
    key("down", ("move", 1), deferred("Choose a point or a rule")),
    key("n", ("next_rule", 1), deferred("The next rule at this point"), deferred("next rule")).on_button(
        deferred("Next rule")
    ),
    key("p", ("next_rule", -1), deferred("The previous rule at this point")),
    TO_RULES_STEP,
    key("shift+down", ("scroll_text", 1), deferred("Scroll the description down")),
    key("shift+up", ("scroll_text", -1), deferred("Scroll the description up")),
    *back("v"),
    *(each for each in COMMON if each.names != "tab"),
]
SUPPORTS = [
    *(replace(each, brief=brief, button=button) for each, (brief, button) in zip(WHAT_IF, WHAT_IF_LABELS, strict=True)),
    *back("f"),
    *COMMON,
]
TALLY = [
    *PLAYING,
    key("n", "next_holder", deferred("Next basket that contains it"), deferred("next match")).on_button(
        deferred("Next match")
    ),
    *back("i"),
    *COMMON,
]
JOINS = [*back("c"), *COMMON]
COURSE = [
    key("enter", "start", deferred("Start the lesson, or go on with it"), deferred("start")),
    BACK,
    *COMMON,
]
TUTOR = [
    key("enter", "next_page", deferred("Answer, or go on to the next page"), deferred("go on")),
    key("?", "hint", deferred("A hint; again for more, and then the answer"), deferred("hint")),
    key("pageup,shift+tab", "previous_page", deferred("Previous page"), deferred("previous"))
    .under(MOVING, deferred("page back, on"))
    .even_while_typing(),
    key("pagedown", "next_page", deferred("Next page")).under(MOVING, deferred("page back, on")).even_while_typing(),
    GLOSSARY,
    key("right", ("step", 1), deferred("Step the replay, once the question is answered"), deferred("replay")),
    key("left", ("step", -1), deferred("Step it back")),
    key("up", ("scroll_text", -1), deferred("Scroll the text up")).under(MOVING, deferred("scroll the text")),
    key("down", ("scroll_text", 1), deferred("Scroll the text down")).under(MOVING, deferred("scroll the text")),
    key("escape,q", "back", deferred("Leave"), deferred("leave")).under(SCREEN, deferred("leave")),
    LANGUAGE.under(SCREEN, deferred("language")),
    COMMANDS,
    key("f1", "help", deferred("This help"), deferred("help")).under(SCREEN, deferred("commands, help")),
]
LESSON = [
    *TUTOR,
    key("m", "show_measures", deferred("The measures of this page's rules")).on_button(deferred("Measures")),
    key("l", "show_lattice", deferred("The lattice of this page's run")).on_button(deferred("Lattice")),
    key("c", "show_joins", deferred("Compare the two joins on this page's run")).on_button(deferred("Compare")),
    key("f", "show_supports", deferred("A chart of this page's run at other supports")).on_button(deferred("What if")),
    key("r", "leave_for_replay", deferred("Leave the lesson for the full replay")).on_button(deferred("Full replay")),
]

KEYS = {
    "replay": REPLAY,
    "projector": PROJECTOR,
    "lattice": LATTICE,
    "measures": MEASURES,
    "plots": PLOTS,
    "supports": SUPPORTS,
    "tally": TALLY,
    "joins": JOINS,
    "report": [BACK, *COMMON],
    "course": COURSE,
    "tutor": TUTOR,
    "lesson": LESSON,
}
