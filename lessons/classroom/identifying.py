"""Finding the student on the class list that a returned file comes from."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import PurePath

from lessons.classroom.handouts import Handout
from lessons.classroom.returned import ReturnedFile
from lessons.classroom.roster import Student
from lessons.classroom.senders import Sender, spellings
from lessons.classroom.sheets import AnswerSheet

BLIND_NAMES = ({"Participant"}, {"参与者"}, {"參與者"})


class ClassList:
    def __init__(self, handed: Mapping[str, Handout], senders: Iterable[Sender]) -> None:
        self.owners = {exercise: handout.student for exercise, handout in handed.items() if handout.student}
        self.students = list(self.owners.values())
        self._by_spelling: dict[str, list[Student]] = defaultdict(list)
        for student in self.students:
            for spelling in set(spellings(student.name)):
                self._by_spelling[spelling].append(student)
        # Under blind marking, Moodle gives everyone the same word for a name, in the teacher's language.
        from_moodle = {sender for sender in senders if sender.system == "moodle"}
        names = {sender.name for sender in from_moodle}
        self._is_blind = names in BLIND_NAMES or (len(names) == 1 < len(from_moodle) and not self.named(*names))
        self._has_participants = {sender.id for sender in from_moodle} <= {student.id for student in self.students}

    def named(self, name: str) -> list[Student]:
        """A list has 王小明 as one word, and Moodle may write 小明 王."""
        return next(filter(None, map(self._by_spelling.get, spellings(name))), [])

    def names_student(self, sender: Sender | None) -> bool:
        """Whether the sender is certain. Mail may come from any address, and blind marking hides the name."""
        return sender is not None and sender.system != "mail" and not (sender.system == "moodle" and self._is_blind)

    def student_of(self, file: ReturnedFile, sheet: AnswerSheet | None) -> Student | None:
        """By the best evidence that there is: the sender, the file's path, the name on the sheet, its exercise."""
        owner = self.owners.get(sheet.id) if sheet else None
        clues = [self._sent_by(file.sender, owner)] if file.sender else []
        if not self.names_student(file.sender):
            clues += [self._meant_by(part) for part in (*file.parts[:-1], PurePath(file.parts[-1]).stem)]
            clues += [self.named(sheet.student) if sheet else [], [owner] if owner else []]
        students = next(filter(None, clues), [])
        if owner in students:
            return owner
        return students[0] if len(students) == 1 else None

    def _meant_by(self, part: str) -> list[Student]:
        """A file or folder may be named after a student. A short number is more likely a week than an id."""
        listed = [student for student in self.students if len(part) > 4 and part in (student.id, student.email)]
        return listed or self.named(part)

    def _sent_by(self, sender: Sender, owner: Student | None) -> list[Student]:
        named = self.named(sender.name)
        if sender.system == "mail":
            return [student for student in self.students if student.email.casefold() == sender.id] or named
        numbered = [student for student in self.students if student.id == sender.id]
        if both := [student for student in named if student in numbered]:
            return both
        # A number alone may be equal by chance, since the list may hold the school's own numbers.
        if sender.system == "moodle" and not (self._is_blind and self._has_participants):
            numbered = [student for student in numbered if student == owner]
        return named or numbered
