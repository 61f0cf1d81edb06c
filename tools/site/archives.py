"""The Python that the browser downloads, as archives of bytecode.

Each has no compression of its own, and is gzipped whole. That is smaller than a plain zip, needs nothing of the host,
and lets the browser decompress it, which is much quicker than doing so in WebAssembly.
"""

import gzip
import io
import json
import marshal
import shutil
import sys
from collections.abc import Iterable, Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools import sources
from tools.environments import ROOT, pip

Files = Mapping[str, bytes]
"""Contents by path."""

SERVICE_NEEDS = ("charset-normalizer", "fastapi", "librt", "mypy-extensions", "openskill")
PRINTING_NEEDS = ("fontpkg-noto-serif", "fonttools", "pylopdf-fonts-jp", "reportlab")
_PLATFORM = ("--only-binary=:all:", "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")

_ANYIO = "anyio/__init__.py"
"""It reads its own source to import lazily. Without that it imports everything, and fails under Pyodide."""

_SKIPPED = (".pyi", ".c", "README.md", "RECORD")
"""pip's RECORD differs from one build to the next, which would make players download unchanged libraries again."""

_UNUSED_STDLIB = (
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl/", "bdb", "cProfile", "dbm/", "doctest", "ftplib", "imaplib"),
    *("mailbox", "optparse", "pdb", "pickletools", "poplib", "profile", "pstats", "pydoc", "smtplib", "trace."),
    *("turtle", "unittest/", "wave", "wsgiref/", "xmlrpc/"),
)
_UNUSED_LIBRARIES = ("bin/", "pydantic/v1/", "pydantic/mypy.", "librt/base64", "librt/internal")
_UNUSED_PRINTING = ("bin/", "share/", "fontpkg_noto_serif/files/NotoSerif-Italic", "reportlab/fonts/")
_UNUSED_ZASHIKI = tuple(f"zashiki/{folder}/" for folder in ("cli", "envs", "lab", "server", "web"))


def install_libraries(folder: Path) -> None:
    """Downloads the pinned wheels for Pyodide, into `folder`/service and `folder`/printing."""
    shutil.rmtree(folder, ignore_errors=True)
    options = ("--root-user-action=ignore", *_PLATFORM, "--no-compile", f"--constraint={ROOT / 'requirements.lock'}")
    pip(Path(sys.executable), "install", *options, f"--target={folder / 'service'}", *SERVICE_NEEDS)
    pip(Path(sys.executable), "install", *options, f"--target={folder / 'printing'}", "--no-deps", *PRINTING_NEEDS)


def make_archives(pyodide: Path, libraries: Path, extensions: Path) -> dict[str, bytes]:
    """By name. `runtime` is Python itself, `stdlib` is the zip that it imports from, and the others are unpacked."""
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    service = _without(_read(libraries / "service"), _UNUSED_LIBRARIES)
    zashiki = _without(_read(sources.SOURCE, sources.package_files()) | _read(extensions), _UNUSED_ZASHIKI)
    # ReportLab imports Pillow, which has no wheel for Pyodide, and uses it only for bitmaps. We print none.
    printing = _without(_read(libraries / "printing"), _UNUSED_PRINTING) | {"PIL/__init__.py": b"Image = None"}
    plain = {
        "runtime": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib": _zip(_as_bytecode(_without(stdlib, _UNUSED_STDLIB))),
        "libraries": _concatenated(_as_bytecode(service) | {_ANYIO: service[_ANYIO]}),
        "zashiki": _concatenated(_as_bytecode(zashiki, optimize=0)),
        "printing": _concatenated(printing),
    }
    return {name: gzip.compress(data, compresslevel=6, mtime=0) for name, data in plain.items()}


def _read(folder: Path, paths: Iterable[Path] | None = None) -> dict[str, bytes]:
    files = (path for path in paths or sorted(folder.rglob("*")) if path.is_file() and not path.name.endswith(_SKIPPED))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _without(files: Files, prefixes: tuple[str, ...]) -> dict[str, bytes]:
    return {name: data for name, data in files.items() if not name.startswith(prefixes)}


def _as_bytecode(files: Files, optimize: int = 2) -> dict[str, bytes]:
    """Compiling source would take the browser seconds at every start. Level 2 drops docstrings and asserts."""
    result = {}
    for name, data in files.items():
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
            result[f"{name}c"] = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            result[name] = data
    return result


def _concatenated(files: Files) -> bytes:
    """A line of JSON with each file's path and size, and then their contents."""
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _zip(files: Files) -> bytes:
    # Python finds a package with no __init__ in a zip only if its folder is listed.
    folders = {f"{folder.as_posix()}/": b"" for name in files for folder in Path(name).parents[:-1]}
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted({**folders, **files}.items()):
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()
