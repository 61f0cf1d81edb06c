"""Writes the site to the folder in the first argument. The second, if any, is the address of a server."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools import sources
from tools.environments import ROOT, when_changed
from tools.site import archives, page
from tools.site.toolchain import HOME, LOCKS, PYODIDE

libraries, compiled = HOME / "libraries", HOME / "compiled"
out, server = Path(sys.argv[1]), next(iter(sys.argv[2:]), None)

when_changed(libraries / "done", [*LOCKS, Path(archives.__file__)], lambda: archives.install_libraries(libraries))
inputs = [*sources.compiler_inputs(), *LOCKS, ROOT / "tools/site/wasm.py"]
# In this process, the compiler's interned strings would change the bytecode written below, and so the archives' names.
compile_rules = [sys.executable, "-m", "tools.site.wasm", str(PYODIDE), str(compiled)]
when_changed(compiled / "done", inputs, lambda: subprocess.run(compile_rules, cwd=ROOT, check=True))
files = page.site_files(archives.make_archives(PYODIDE, libraries, compiled / "modules"), PYODIDE, server)

for folder in ("releases", "engine"):
    shutil.rmtree(out / folder, ignore_errors=True)
for name, data in files.items():
    (out / name).parent.mkdir(parents=True, exist_ok=True)
    (out / name).write_bytes(data)
print(f"Built the site in {out}. Put that folder on any static host, or try it with: python3 -m http.server -d {out}")
