"""Further views of a trace. Like frames, each is a pure function that returns plain data."""
