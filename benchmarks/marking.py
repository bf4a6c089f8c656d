"""Marking a whole class from Moodle's zip, with grades and feedback."""

import html
import random
import re
import resource
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx

from benchmarks.tools import COMMAND, Places, Rows, capped, duration, timed

STUDENTS = 150


def a_class(places: Places) -> Rows:
    names = [f"Student {number:03}" for number in range(1, STUDENTS + 1)]
    header = "Identifier,Full name,Email address,Status,Grade,Maximum Grade"
    lines = [f"Participant {n},{name},s{n}@example.com,Submitted,,100.00" for n, name in enumerate(names, 1)]
    worksheet = places.write("worksheet.csv", [header, *lines])
    rows = [[f"`check` of {STUDENTS} sheets, with grades and feedback", "Processor time"]]
    for difficulty in ("easy", "medium", "hard"):
        week, returned = places.scratch / difficulty, places.scratch / f"{difficulty}.zip"
        capped([*COMMAND, "exercise", "--roster", worksheet, "--seed", 1, "--difficulty", difficulty, "-o", week])
        _hand_in(week, names, returned)
        outputs = ["--csv", week / "marks.csv", "--grades", worksheet, "--feedback", week / "feedback"]

        def check(arguments: tuple[object, ...] = (returned, "--against", week, *outputs)) -> None:
            run = capped([*COMMAND, "check", *arguments])
            assert run and run.returncode == 1 and f"{STUDENTS} sheets" in run.stdout, run and run.stderr

        rows.append([difficulty, duration(timed(check, _time_of_commands))])
    return rows


def _time_of_commands() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _hand_in(week: Path, names: list[str], returned: Path) -> None:
    """A third each of text files, online text and Word files. One count in ten is wrong."""
    draw = random.Random(1)
    with ZipFile(returned, "w", ZIP_DEFLATED) as archive:
        for number, (name, key) in enumerate(zip(names, sorted((week / "keys").iterdir()), strict=True), 1):
            text = re.sub(r"=(\d)", lambda count: "=1" if draw.random() < 0.1 else count[0], key.read_text("utf-8"))
            folder = f"{name}_{number}_assignsubmission_"
            if number % 3 == 0:
                archive.writestr(f"{folder}file/answers.txt", text)
            elif number % 3 == 1:
                archive.writestr(f"{folder}onlinetext/onlinetext.html", html.escape(text).replace("\n", "<br>"))
            else:
                document = docx.Document()
                for line in text.splitlines():
                    document.add_paragraph(line)
                with archive.open(f"{folder}file/answers.docx", "w") as file:
                    document.save(file)
