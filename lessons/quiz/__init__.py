"""One set of questions and one marker, for lessons, practice and answer sheets alike."""
