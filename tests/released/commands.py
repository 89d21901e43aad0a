"""Reads commands.txt, and runs one of its commands."""
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def expand(line):
    choice = re.search(r"{(.*?)}", line)
    if not choice:
        return [line]
    return [command for word in choice[1].split(",")
            for command in expand(line[:choice.start()] + word + line[choice.end():])]


def read_commands(formats="json,csv"):
    lines = (HERE / "commands.txt").read_text().replace("FORMAT", f"--format {{{formats}}}")
    return [command for line in lines.splitlines() if line and not line.startswith("#")
            for command in expand(line)]


def run_step(program, step, folder):
    step, _, source = step.partition(" < ")
    words = shlex.split(step)
    if not words[0].startswith("-"):
        words.insert(1, "--threads=1")
    done = subprocess.run([os.path.abspath(program), *words], cwd=folder,
                          capture_output=True, timeout=120,
                          input=(folder / source).read_bytes() if source else b"",
                          env={"LC_ALL": "C.UTF-8", "BITSOLVE_CPU": os.getenv("BITSOLVE_CPU", "")})
    target = folder / words[words.index("-o") + 1] if "-o" in words else None
    if target and target.exists() and words[0] != "table":
        done.stdout += target.read_bytes()
    return done


def run(program, command):
    """The last step that ran. Its stdout ends with the file that it wrote, if any."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path in [*HERE.glob("inputs/*"), *HERE.glob("../tables/*")]:
            if path.name in command:
                shutil.copy(path, folder)
        for step in command.split(" && "):
            done = run_step(program, step, folder)
            if done.returncode != 0:
                break
        return done
