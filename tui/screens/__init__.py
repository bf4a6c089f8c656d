"""The replay, and the dialogs and views that open from it."""
