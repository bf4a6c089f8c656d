import re
import subprocess
import zlib
from hashlib import sha256
from pathlib import Path

import pytest

from lessons.site import fetching, publishing
from lessons.site.archives import unzipped
from lessons.site.pins import NEEDED_AT_START, NEEDED_LATER, Pin
from lessons.site.publishing import FILE_LIST, publish
from tests.helpers import write
from tracer import TracerError

SMALL = Pin("small", "1.0", sha256(b"whole").hexdigest())


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture
def empty_cache(monkeypatch):
    monkeypatch.setattr("tui.cli.site.user_cache_path", lambda *_, **__: Path("cache"))


def fake_client(monkeypatch, data=b"whole", status=0):
    """Stands in for pip, and gives the list of the commands that were run."""
    commands = []

    def run(command, cwd, **_):
        commands.append(command)
        Path(cwd, "small.whl").write_bytes(data)
        return subprocess.CompletedProcess(command, status, b"", b"no route\x1b[2J")

    monkeypatch.setattr(subprocess, "run", run)
    return commands


def test_a_site_is_small_and_has_only_names_that_any_host_serves(site_folder):
    files = contents(site_folder)
    assert sum(len(zlib.compress(data, 1)) for data in files.values()) < 15_000_000
    assert all(re.fullmatch(r"[a-z][a-z0-9-]*\.(html|js|css|json|txt|zip|bin)", name) for name in files)
    unmarked = {name for name in files if not re.search(r"-[0-9a-f]{12}\.", name)}
    assert unmarked == {"index.html", "offline.js", "licences.txt", FILE_LIST}
    assert set(re.findall(r'(?:href|src)="([\w.-]+)"', files["index.html"].decode())) <= files.keys()


def test_it_holds_no_tests_and_no_terminal_but_every_licence(site_folder):
    members = [name for path in site_folder.glob("*.zip") for name in unzipped(path.read_bytes())]
    assert "tracer/engine/apriori.pyc" in members
    assert [name for name in members if re.search(r"^(tui|textual)/|/tests/|\.pyi?$", name)] == []
    sections = (site_folder / "licences.txt").read_text(encoding="utf-8").split("\n===== ")
    assert "Mozilla Public License" in sections[0] and "PYTHON SOFTWARE FOUNDATION LICENSE" in sections[0]
    for pin in (*NEEDED_AT_START, *NEEDED_LATER.values()):
        assert "permission" in next(each for each in sections if each.startswith(f"{pin.name} ")).lower()


def test_a_second_build_runs_no_client_and_writes_the_same_site(site_folder, cli, monkeypatch):
    commands = fake_client(monkeypatch)
    result = cli("site", "-o", "new/site")
    assert (result.status, commands) == (0, [])
    assert "Wrote the site to 'new" in result.out and "http.server" in result.out
    assert contents("new/site") == contents(site_folder)


def test_a_teachers_file_changes_the_build_and_keeps_the_large_files(site_folder, cli):
    assert cli("site", write("canteen.txt", "tea,bun\ntea,soup\ntea,bun\n"), "-o", "site").status == 0
    plain, own = contents(site_folder), contents("site")
    assert own["index.html"] != plain["index.html"] and own["offline.js"] != plain["offline.js"]
    changed = [name for name in own.keys() - plain.keys() if re.fullmatch(r"(?!first-).*\.(zip|bin)", name)]
    assert len(changed) == 1 and b"soup" in b"".join(unzipped(own[changed[0]]).values())


@pytest.mark.parametrize("taken", ["mine/index.html", "mine/notes/week-1.txt", "mine"])
def test_a_place_that_holds_something_else_is_refused(cli, taken):
    Path(taken).parent.mkdir(parents=True, exist_ok=True)
    write(taken, "my work")
    result = cli("site", "-o", "mine")
    assert result.status == 2 and "'mine'" in result.err
    assert Path(taken).read_text() == "my work"


def test_a_rebuild_removes_its_own_old_files_and_no_others():
    Path("site/.git").mkdir(parents=True)
    publish({"a-1.js": b"1", "index.html": b"1"}, Path("site"))
    write("site/CNAME", "mine")
    write("outside.txt", "mine")
    write(f"site/{FILE_LIST}", "a-1.js\r\nindex.html\r\n../outside.txt\r\n")
    publish({"a-2.js": b"2", "index.html": b"2"}, Path("site"))
    assert {path.name for path in Path("site").iterdir()} == {".git", "CNAME", "a-2.js", "index.html", FILE_LIST}
    assert Path("outside.txt").exists()


def test_a_stopped_build_keeps_the_old_site_and_the_next_clears_up(monkeypatch):
    def write_until_full(path, pieces, write_whole=publishing.write_whole):
        if path.name == "b-2.js":
            raise OSError(28, "No space left on device")
        write_whole(path, pieces)

    publish({"a-1.js": b"1", "index.html": b"1"}, Path("site"))
    monkeypatch.setattr(publishing, "write_whole", write_until_full)
    with pytest.raises(TracerError, match="No space"):
        publish({"a-2.js": b"2", "b-2.js": b"2", "index.html": b"2"}, Path("site"))
    assert contents("site").items() >= {("a-1.js", b"1"), ("index.html", b"1")}
    publish({"a-3.js": b"3", "index.html": b"3"}, Path("site"))
    assert contents("site").keys() == {"a-3.js", "index.html", FILE_LIST}


def test_a_bad_file_or_a_missing_npm_changes_nothing(cli, monkeypatch, empty_cache):
    publish({"index.html": b"old"}, Path("site"))
    before = contents("site")
    monkeypatch.setenv("PATH", "")
    assert "missing.csv" in cli("site", "missing.csv", "-o", "site").err
    result = cli("site", "-o", "site")
    assert result.status == 2 and "needs npm" in result.err and "Install Node.js" in result.err
    assert contents("site") == before


def test_a_missing_pip_is_named(monkeypatch):
    monkeypatch.setattr(fetching, "find_spec", lambda name: None)
    with pytest.raises(TracerError, match=r"needs pip.*ensurepip"):
        fetching.fetch(SMALL, Path("cache"))


def test_a_download_is_kept_and_a_damaged_copy_is_replaced(monkeypatch):
    commands = fake_client(monkeypatch)
    assert [fetching.fetch(SMALL, Path("cache")) for _ in range(2)] == [b"whole"] * 2
    assert len(commands) == 1 and "small==1.0" in commands[0]
    next(Path("cache").iterdir()).write_bytes(b"who")
    assert fetching.fetch(SMALL, Path("cache")) == b"whole"
    assert len(commands) == 2


@pytest.mark.parametrize(
    ("data", "status", "said"), [(b"other", 0, "not the expected file"), (b"", 1, "(?s)needs the network.*no route")]
)
def test_a_wrong_or_failed_download_is_not_kept(monkeypatch, data, status, said):
    fake_client(monkeypatch, data, status)
    with pytest.raises(TracerError, match=said) as error:
        fetching.fetch(SMALL, Path("cache"))
    assert "\x1b" not in str(error.value) and not Path("cache").exists()
