"""All that meets a terminal: the command line and the Textual app."""
