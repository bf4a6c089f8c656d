"""Putting a site into its folder, in place of an earlier one. Other files there, such as .git, are left alone."""

from collections.abc import Iterable
from pathlib import Path

from lessons.site.archives import Files
from tracer.base.errors import TracerError
from tracer.base.files import DRAFT_PREFIX, check_writable, explaining_failure, write_whole
from tracer.base.language import phrase
from tracer.base.names import quoted

FILE_LIST = "apriori-tracer-files.txt"  # says that the folder is a site, and which files a new build may remove


def earlier_files(folder: Path) -> set[str]:
    """The names of the files of the site in the folder. Refuses a folder that holds something else."""
    with explaining_failure(folder):
        present = {path.name for path in folder.iterdir()} if folder.exists() else set()
        if FILE_LIST in present:
            return present & set((folder / FILE_LIST).read_text(encoding="utf-8", errors="replace").splitlines())
    if any(not name.startswith(".") for name in present):
        raise TracerError(
            phrase("{folder} holds files that are not a site. Name a new or empty folder.", folder=quoted(folder))
        )
    return set()


def publish(files: Files, folder: Path) -> None:
    """The earlier site works until its index.html is replaced, and by then all the new files are there."""
    earlier = earlier_files(folder)
    with explaining_failure(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name in files:
            check_writable(folder / name)
        _write_list(folder, earlier | files.keys())  # so that the next build clears up, if this one is stopped
        for name, data in files.items():
            write_whole(folder / name, [data])
        for path in [*(folder / name for name in earlier - files.keys()), *folder.glob(f"{DRAFT_PREFIX}*.tmp")]:
            path.unlink(missing_ok=True)
        _write_list(folder, files)


def _write_list(folder: Path, names: Iterable[str]) -> None:
    write_whole(folder / FILE_LIST, (f"{name}\n" for name in sorted(names)))
