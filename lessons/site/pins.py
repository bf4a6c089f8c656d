"""What a site is made of besides this project: each file by its checksum, and the parts of it that are used."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    sha256: str
    used: tuple[str, ...] = ()  # patterns of the files that go into the site
    unused: tuple[str, ...] = ()  # patterns of the exceptions


def _modules(package: str, names: str) -> tuple[str, ...]:
    """The patterns of modules and sub-packages."""
    return tuple(f"{package}{name}[./]*" for name in names.split())


# The wheels must be built for the Python and the platform of this Pyodide.
PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
PYODIDE = Pin(
    "pyodide",
    "314.0.8",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    used=("*",),  # of its standard library
    unused=_modules(
        "",
        "_pydatetime _pyio _pyrepl bdb configparser doctest ftplib imaplib mailbox multiprocessing optparse pdb "
        "pickletools plistlib poplib pstats pydoc smtplib socketserver trace unittest wsgiref xmlrpc",
    ),
)

# Fetched when the page opens.
NEEDED_AT_START = (
    Pin(
        "numpy",
        "2.6.0",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
        used=("numpy/*.py", "numpy/*.so"),
        unused=(
            "*/tests/*",
            "*_tests.*",
            *_modules("numpy/", "_pyinstaller conftest ctypeslib f2py fft polynomial random testing"),
        ),
    ),
    Pin(
        "rich",
        "15.0.0",
        "33bd4ef74232fb73fe9279a257718407f169c09b78a87ad3d296f548e27de0bb",
        used=(
            *_modules("rich/", "__init__ _extension _palettes _unicode_data cells color color_triplet errors"),
            *_modules("rich/", "palette repr segment style terminal_theme"),
        ),
    ),
    Pin(
        "markdown-it-py",
        "4.4.0",
        "54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad",
        used=("markdown_it/*.py",),
    ),
    Pin("mdurl", "0.1.2", "84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8", used=("mdurl/*.py",)),
)

# Fetched when Python first imports the module.
NEEDED_LATER = {
    "chardet": Pin(
        "chardet",
        "7.8.0",
        "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
        used=("chardet/*.py", "chardet/*.bin"),
    ),
    "python_calamine": Pin(
        "python-calamine",
        "0.12.0",
        "5ecb19e9637f41008c670023bf54615478f03dc78a356f096ed91fca21ddb603",
        used=("python_calamine/*.py", "python_calamine/*.so"),
    ),
}

# Pyodide's package has no licence file. This wheel is fetched only for its copy of Python's licence.
PYTHON_LICENCE = Pin("typing-extensions", "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8")
