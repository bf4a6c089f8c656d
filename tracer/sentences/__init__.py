"""Every sentence about a trace, each written once. The replay, the exports and `why` all take theirs from here."""
