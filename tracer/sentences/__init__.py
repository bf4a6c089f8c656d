"""The sentences about a trace that the replay, the exports and `why` share."""
