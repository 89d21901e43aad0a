"""Compiles the library and its binding into one extension module, with the Makefile's flags."""
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup  # type: ignore
from setuptools.command.build_ext import build_ext  # type: ignore

FOLDERS = ("board", "solver", "python/binding")
CC = shlex.split(os.environ.get("CC", "cc"))
CFLAGS = shlex.split(os.environ.get("CPPFLAGS", "") + " " + os.environ.get("CFLAGS", ""))
LDFLAGS = shlex.split(os.environ.get("LDFLAGS", ""))
COMPILE = [*CC, "-std=c11", "-pthread", "-fPIC", "-fvisibility=hidden", "-DNDEBUG", "-I.",
           "-Isolver", "-D_FILE_OFFSET_BITS=64", "-D_POSIX_C_SOURCE=200809L"]
PYTHON_HEADERS = f"-I{sysconfig.get_path('include')}"
V3 = ["-march=x86-64-v3", "-DCPU_COMPILING_V3"]
# zstd and xxHash are linked in, and kept private, so that the wheel needs neither.
ZSTD, XXHASH = "-l:libzstd.a", "-l:libxxhash.a"
LIBRARIES = [ZSTD, XXHASH, "-Wl,--exclude-libs,ALL", "-lm", "-ldl", "-pthread"]
NEEDS: dict[str, list[str]] = {
    "libc6-dev": ["stdio.h"], "uthash-dev": ["uthash.h"], "libzstd-dev": ["zstd.h", ZSTD],
    "libxxhash-dev": ["xxhash.h", XXHASH], "python3-dev": ["Python.h"]}


def missing_packages(scratch: Path) -> list[str]:
    """It asks the compiler, so it works on any system."""
    def builds(header: str, *libraries: str) -> bool:
        command = [*CC, *CFLAGS, PYTHON_HEADERS, "-shared", "-fPIC", "-x", "c", "-", *LDFLAGS,
                   *libraries, "-o", str(scratch / "probe.so")]
        source = f"#include <{header}>\n".encode()
        return subprocess.run(command, input=source, capture_output=True).returncode == 0

    if shutil.which(CC[0]) is None:
        return ["gcc"]
    return [package for package, need in NEEDS.items() if not builds(*need)]


def compilations(scratch: Path) -> list[list[str]]:
    """Each command ends with its object file. A hot file has one for each CPU path."""
    machine = subprocess.run([*CC, "-dumpmachine"], capture_output=True, text=True).stdout
    hot = {"baseline": ["-O3"], **({"v3": ["-O3", *V3]} if "x86_64" in machine else {})}
    return [[*COMPILE, PYTHON_HEADERS, *flags, *CFLAGS, "-c", str(source), "-o",
             str(scratch / f"{'-'.join(source.parts)}.{path}.o")]
            for folder in FOLDERS for source in sorted(Path(folder).rglob("*.c"))
            for path, flags in (hot if source.name.endswith(".hot.c") else {"": ["-O2"]}).items()]


class BuildCore(build_ext):  # type: ignore[misc]
    def build_extension(self, extension: Extension) -> None:
        scratch, target = Path(self.build_temp), Path(self.get_ext_fullpath(extension.name))
        for folder in (scratch, target.parent):
            folder.mkdir(parents=True, exist_ok=True)
        if missing := missing_packages(scratch):
            raise SystemExit("missing Debian packages, or your system's equivalents: "
                             + " ".join(missing))
        commands = compilations(scratch)
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            list(pool.map(subprocess.check_call, commands))
        subprocess.check_call([*CC, *CFLAGS, "-shared", "-Wl,-Bsymbolic", *LDFLAGS,
                               *(command[-1] for command in commands), *LIBRARIES, "-o", target])


setup(version=re.findall(r'BITSOLVE_VERSION "(.+)"', Path("solver/bitsolve_base.h").read_text())[0],
      ext_modules=[Extension("bitsolve._core", [])], cmdclass={"build_ext": BuildCore})
