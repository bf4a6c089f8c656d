"""The site's buttons and fields as HTML. A control carries its commands, so the script only has to pass them on."""

import json
from html import escape

from lessons.session.keys import Command
from lessons.session.scene import Entry, Form
from tracer.base.language import phrase
from tracer.base.options import Option
from tracer.writers.web import markup

Attribute = str | int | bool | None
VOID = ("input",)  # the elements that have no closing tag


def element(name: str, /, *inside: str, **attributes: Attribute) -> str:
    """What is inside is markup, and the attributes are text.

    >>> element("p", "<b>x</b>", class_="a&b", data_step=3, hidden=True, title=None)
    '<p class="a&amp;b" data-step="3" hidden=""><b>x</b></p>'
    """
    written = markup.attributes(
        {
            attribute.rstrip("_").replace("_", "-"): "" if value is True else value
            for attribute, value in attributes.items()
            if value is not False
        }
    )
    return f"<{name}{written}>" if name in VOID else f"<{name}{written}>{''.join(inside)}</{name}>"


def doing(*commands: Command) -> str:
    """The value of `data-do`. With `data-with`, the script adds what was typed or chosen to the last command."""
    return json.dumps(commands, separators=(",", ":"))


def button(label: str, *commands: Command, key: str = "", **attributes: Attribute) -> str:
    shortcut = element("kbd", escape(key), aria_hidden="true") if key else ""
    return element("button", escape(label), shortcut, type="button", data_do=doing(*commands), **attributes)


def submit_button(label: str, **attributes: Attribute) -> str:
    return element("button", escape(label), type="submit", class_="primary", **attributes)


def text_field(entry: Entry, serial: int, label: str, tag: str = "input", **attributes: Attribute) -> str:
    """What the person has typed stays in it until `serial` changes. A phone must not correct or capitalise it."""
    return element(
        tag,
        name="text",
        data_text=entry.text,
        data_serial=serial,
        placeholder=entry.placeholder or None,
        aria_label=label,
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
        **attributes,
    )


def form_fields(form: Form, serial: int) -> str:
    fields = (_field(name, option, form, serial) for name, option in form.options.items())
    return element("div", *fields, class_="fields")


def _field(name: str, option: Option, form: Form, serial: int) -> str:
    blank, help_id = form.blanks.get(name), f"help-{name}"
    shared: dict[str, Attribute] = {
        "name": name,
        "id": f"field-{name}",
        "data_text": form.typed[name],
        "data_serial": serial,
        "aria_describedby": help_id,
    }
    if option.metavar:
        control = element("input", placeholder=blank, autocomplete="off", autocapitalize="off", **shared)
    else:
        choices = {choice: choice for choice in option.choices} or {"True": phrase("yes"), "False": phrase("no")}
        choices = {"": blank, **choices} if blank else choices
        options = (element("option", escape(label), value=value) for value, label in choices.items())
        control = element("select", *options, **shared)
    label = element("label", escape(phrase(option.label)), for_=f"field-{name}")
    return element("div", label, control, element("small", escape(option.purpose), id=help_id), class_="field")
