"""The course in a browser: the second view of the session, and the command that builds its folder."""
