"""Measures a lesson or a program, shows it, and saves it."""

import importlib
import itertools
import shlex
import sys
from pathlib import Path

from .charts import chinese_font
from .engine import ROOT, CellError, Data, Engine
from .page import Piece, pieces_of, present, tag, warning

RECORDING = ROOT / "resources/recordings/h100"
NO_GPU = (
    "No GPU can be used here. {why}\n"
    "To get one in Colab, choose Runtime > Change runtime type > T4 GPU, and run the cell again.\n"
    "Nothing was measured. Below is {what}, recorded on another machine."
)


def words_of(text: str, field: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise CellError(f"{field} cannot be read: {error}.") from None


def source_files(field: str) -> list[str]:
    names = [field] if Path(field).expanduser().is_file() else words_of(field, "FILE")
    paths = [Path(name).expanduser().absolute() for name in names]
    for path in paths:
        if not path.is_file():
            raise CellError(f"There is no file {path}. In Colab, upload it in the Files panel.")
    return [str(path) for path in paths]


def unused_path(folder: Path, name: str) -> Path:
    """Each run gets a file of its own, so that an earlier result never passes for a new one."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder.absolute() / f"{name}-{number}.jsonl" for number in itertools.count(1))
    return next(path for path in paths if not path.exists() and not path.with_suffix("").exists())


def page_in(language: str, engine: Engine, view: list[str | Path], saving: list[str]) -> Data:
    if language == "en":
        return engine.show(*view, *saving)
    page = engine.show(*view, *saving, "--translations", ROOT / "resources/translations/zh_CN.ts")
    if (
        chinese_font() is None
    ):  # As on Colab. The browser has a font for the text, but not for these.
        for section, english in zip(page["sections"], engine.show(*view)["sections"], strict=True):
            section.update(charts=english["charts"], stamp=english["stamp"])
    return page


def measure(engine: Engine, command: str, results: Path, arguments: list[str]) -> list[Piece]:
    print(f"Measuring. The results go to {results} as they come.", flush=True)
    if engine.measure(command, results, arguments):
        return []
    if not results.exists():
        raise CellError("Nothing was measured. The lines above say why.")
    return [warning("Not everything ran well. The reasons are shown, and the rest is kept.")]


def hand_over(results: Path) -> None:
    print(f"Saved {results}. Open it in the window with File > Open results.")
    if "google.colab" in sys.modules:
        importlib.import_module("google.colab.files").download(str(results))


def run_cell(
    lesson: str, file: str, arguments: str, nvcc_flags: str, language: str, folder: Path
) -> None:
    if language not in ("en", "zh"):
        raise CellError('LANGUAGE is "en" or "zh".')
    if not lesson and not file:
        raise CellError("Give a LESSON to run, or a FILE to profile.")
    files = source_files(file) if file else []
    program = [*files, "--nvcc", nvcc_flags, "--", *words_of(arguments, "ARGUMENTS")]
    engine = Engine()
    view: list[str | Path] = [] if files else [f"--lesson={lesson}"]
    options = [] if files else engine.show(*view)["options"]
    why = engine.why_no_gpu()
    name = Path(files[0] if files else lesson).stem
    if why:
        results = unused_path(folder, "recorded-" + ("samples" if files else name))
        what = "a run of our sample programs, not of your file" if files else "this lesson"
        pieces: list[Piece] = [warning(NO_GPU.format(why=why, what=what))]
        view += [RECORDING / "programs.jsonl"] if files else []
    else:
        results = unused_path(folder, name)
        command, words = ("profile", program) if files else ("lesson", [*options, "--", lesson])
        pieces = measure(engine, command, results, words)
        view.append(results)
    saving = [f"--output={results}"] if why else []
    page = page_in(language, engine, [*view, "--recording", RECORDING], saving)
    title = "" if files else tag("h2", page["title"])
    present([*pieces, title, *pieces_of(page)], results.with_suffix(""))
    hand_over(results)


def run(
    lesson: str = "",
    file: str = "",
    arguments: str = "",
    nvcc_flags: str = "",
    language: str = "en",
    folder: str = "roofline-results",
) -> None:
    """Profiles the file if there is one, and otherwise runs the lesson."""
    try:
        run_cell(lesson.strip(), file.strip(), arguments, nvcc_flags, language, Path(folder))
    except (CellError, OSError) as error:
        # It stops "Run all" as any error does, but a notebook shows it with no traceback.
        raise SystemExit(str(error)) from None
