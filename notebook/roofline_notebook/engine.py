"""Builds and calls roofline-engine. No command goes through a shell."""

import hashlib
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]

# An object that `roofline-engine show` prints: see docs/notebook.md.
Data = dict[str, Any]


class CellError(Exception):
    """A problem that the student can put right. Its text says how."""


def stream(command: list[str | Path], *, errors_only: bool = False) -> int:
    """Prints a command's lines as they come, which a notebook does not do for a child process."""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL if errors_only else subprocess.PIPE,
        stderr=subprocess.PIPE if errors_only else subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    ) as child:
        try:
            for line in child.stdout or child.stderr or ():
                print(line, end="", flush=True)
        except KeyboardInterrupt:
            os.killpg(child.pid, signal.SIGTERM)
            raise
    return child.returncode


def build_identity(engine: Path) -> str:
    """Changes when the source does, or when something else replaces the engine."""
    digest = hashlib.sha256(str(engine.stat().st_mtime_ns).encode())
    for folder in ("app", "cmake", "kernels", "resources/lessons", "resources/programs"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.is_file() and ".ipynb_checkpoints" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()


def build() -> Path:
    engine = Path.home() / ".local/bin/roofline-engine"
    stamp = Path.home() / ".cache/roofline-lab/notebook-build"
    if engine.is_file() and stamp.is_file() and stamp.read_text() == build_identity(engine):
        return engine
    if shutil.which("nvidia-smi") is None:
        print("This machine seems to have no GPU. To get one in Colab, stop this cell now and")
        print("choose Runtime > Change runtime type > T4 GPU. A new runtime has to build again.")
    print("Building the engine. This takes some minutes, and is done only once.", flush=True)
    if stream([ROOT / "run", "engine"]) != 0 or not engine.is_file():
        raise CellError("The engine was not built. The lines above say why, and what to do.")
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(build_identity(engine))
    return engine


class Engine:
    def __init__(self) -> None:
        given = os.environ.get("ROOFLINE_NOTEBOOK_ENGINE")
        if given and shutil.which(given) is None:
            raise CellError(f"ROOFLINE_NOTEBOOK_ENGINE names {given}, which is not a program.")
        self.path = given or build()

    def ask(self, *arguments: str | Path) -> str:
        done = subprocess.run(
            [self.path, *arguments], capture_output=True, encoding="utf-8", errors="replace"
        )
        if done.returncode != 0:
            why = done.stderr.strip().removeprefix("roofline-engine: ")
            raise CellError(why or f"The engine ended with code {done.returncode}.")
        print(done.stderr, end="")
        return done.stdout

    def why_no_gpu(self) -> str:
        """Empty when there is one."""
        try:
            self.ask("device")
        except CellError as error:
            return str(error)
        return ""

    def measure(self, command: str, results: Path, arguments: list[str]) -> bool:
        """False if a run failed. The engine carries on after one, and saves as it goes."""
        line: list[str | Path] = [self.path, command, "--json", "-o", results, *arguments]
        return stream(line, errors_only=True) == 0

    def show(self, *arguments: str | Path) -> Data:
        page: Data = json.loads(self.ask("show", *arguments))
        return page
