"""The few sentences of the page's script."""

from tracer.base.language import phrase


def script_words() -> dict[str, str]:
    """What the script has to say by itself, since Python is busy or is not there."""
    return {
        "loading": phrase("Loading the rest of the site"),
        "working": phrase("Working"),
        "cancel": phrase("Cancel"),
        "failed": phrase(
            "The site could not start. Check the connection, or use a newer browser, and load the page again."
        ),
        "restarted": phrase(
            "That did not work, and the site has started again. A higher minimum support needs less memory."
        ),
        "copied": phrase("The link to this screen is copied."),
        "notCopied": phrase("Copy the link from the address bar of the browser."),
        "notStored": phrase("Progress is not saved, because this browser does not let the site store anything."),
        "unreadable": phrase("That file cannot be read. If it is a folder, open a file in it."),
        "tooLarge": phrase("That file is too large for a browser. Open a part of it."),
    }
