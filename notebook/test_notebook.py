"""Runs the shipped notebook. ROOFLINE_NOTEBOOK_ENGINE names a built engine, which sees no GPU."""

import base64
import io
import json
import os
import re
import shutil
import subprocess
import sys
import types
from pathlib import Path

import nbclient
import nbformat
import pytest
from matplotlib import image

import roofline_notebook
from roofline_notebook import cell, engine, page

NOTEBOOK = Path(__file__).with_name("roofline-lab.ipynb")
ENGINE = os.environ["ROOFLINE_NOTEBOOK_ENGINE"]
CELL = "".join(json.loads(NOTEBOOK.read_text(encoding="utf-8"))["cells"][-1]["source"])


@pytest.fixture(autouse=True)
def empty_home(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.chdir(tmp_path)


def script(path, text):
    path.write_text("#!/bin/sh\n" + text)
    path.chmod(0o755)
    return str(path)


def cell_with(**fields):
    code = CELL
    for name, value in fields.items():
        code = re.sub(f'^{name} = ".*?"', f"{name} = {value!r}", code, flags=re.MULTILINE)
    return code


def run_cell(**fields):
    command = [sys.executable, "-c", cell_with(**fields)]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def records_in(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture
def checkout(tmp_path):
    """A source tree whose ./run counts its calls, and installs the engine that is built already."""
    root = tmp_path / "my source"
    shutil.copytree(NOTEBOOK.parent, root / "notebook")
    shutil.copytree(cell.RECORDING, root / "resources/recordings/h100")
    install = f'mkdir -p ~/.local/bin && ln -sf "{ENGINE}" ~/.local/bin/roofline-engine'
    script(root / "run", f'echo "$@" >>"{tmp_path}/builds"; echo Compiling; {install}')
    return root


@pytest.fixture
def gpu(tmp_path, monkeypatch):
    """An engine that claims a GPU, notes its arguments, saves `measured`, and reports a failure."""
    text = f"""case $1 in
      device) ;;
      lesson | profile) printf '%s\\n' "$@" >called; cp measured "$4"; exit 1 ;;
      *) exec "{ENGINE}" "$@" ;;
    esac"""
    monkeypatch.setenv("ROOFLINE_NOTEBOOK_ENGINE", script(tmp_path / "engine", text))

    def will_measure(recording, old="", new=""):
        text = (cell.RECORDING / recording).read_text().replace('"recorded":true,', "")
        Path("measured").write_text(text.replace(old, new))

    return will_measure


def test_the_shipped_notebook_shows_the_recording_in_a_kernel(checkout):
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    nbformat.validate(notebook)
    nbclient.NotebookClient(notebook, timeout=60).execute(cwd=str(checkout / "notebook"))
    shown = [output.data for output in notebook.cells[-1].outputs if "data" in output]
    text = "".join(data.get("text/html", "") for data in shown)
    assert "No GPU can be used here" in text and "Change runtime type" in text
    assert "· recorded" in text and "· measured" not in text
    assert "The fastest is “Tiled, tile 32”" in text
    pictures = [base64.b64decode(data["image/png"]) for data in shown if "image/png" in data]
    assert len(pictures) >= 6
    for picture in pictures:
        pixels = image.imread(io.BytesIO(picture))
        assert (abs(pixels[..., :3] * 255 - (0, 0x72, 0xB2)).sum(axis=2) < 9).any()  # A result.
    saved = records_in(checkout / "notebook/roofline-results/recorded-lab-tiled-1.jsonl")
    assert [record["recorded"] for record in saved if record["type"] == "device"] == [True]
    statuses = [record["status"] for record in saved if record["type"] == "result"]
    assert sorted(statuses) == ["ok"] * 5 + ["wrong"]


def test_the_form_offers_every_lesson():
    listed = engine.Engine().ask("list").split("Lessons\n")[1]
    assert json.dumps([line.split()[0] for line in listed.splitlines()]) in CELL


@pytest.mark.parametrize("kind", ["folder", "zip", "gztar", "git"])
def test_a_source_is_built_once_and_results_are_kept(kind, checkout, monkeypatch):
    monkeypatch.delenv("ROOFLINE_NOTEBOOK_ENGINE")
    source = str(checkout)
    if kind == "git":
        commit = "git init -q && git add . && git -c user.name=a -c user.email=a commit -qm a"
        subprocess.run(commit, shell=True, cwd=checkout, check=True)
        source = checkout.as_uri()
    elif kind != "folder":
        source = shutil.make_archive("source", kind, checkout.parent, checkout.name)
    first = run_cell(SOURCE=source, LESSON="lab-device")
    assert first.returncode == 0 and "Compiling" in first.stdout, first.stdout
    if kind == "zip":
        before = Path("roofline-results/recorded-lab-device-1.jsonl").read_bytes()
        assert "recorded-lab-device-2.jsonl" in run_cell(SOURCE=source, LESSON="lab-device").stdout
        assert Path("roofline-results/recorded-lab-device-1.jsonl").read_bytes() == before
    assert Path("builds").read_text() == "engine\n"


def test_a_failed_build_is_tried_again_and_so_is_a_changed_source(checkout, monkeypatch, capsys):
    monkeypatch.setattr(engine, "ROOT", checkout)
    working = (checkout / "run").read_text()
    script(checkout / "run", "echo Install the toolkit. >&2; exit 1")
    with pytest.raises(engine.CellError, match="not built"):
        engine.build()
    assert "Install the toolkit." in capsys.readouterr().out
    (checkout / "run").write_text(working)
    engine.build()
    (checkout / "kernels").mkdir()
    (checkout / "kernels/new.cu").write_text("//")
    engine.build()
    assert Path("builds").read_text() == "engine\n" * 2


@pytest.mark.parametrize(
    "source, message",
    [
        ("", "Set SOURCE"),
        ("missing.zip", "no folder or file missing.zip"),
        (".", "does not hold Roofline Lab's source"),
        (__file__, "cannot be fetched"),
        ("file:///no/such/repository", "cannot be fetched"),
    ],
)
def test_a_bad_source_is_explained(source, message):
    done = run_cell(SOURCE=source)
    assert done.returncode == 1 and message in done.stdout and "Traceback" not in done.stdout


@pytest.mark.parametrize(
    "fields, message",
    [
        ({"lesson": "tiled"}, "The lessons are: lab-vector-add"),
        ({"file": "missing.cu"}, "There is no file .*missing.cu"),
        ({"file": __file__, "arguments": "'open"}, "ARGUMENTS cannot be read"),
        ({"lesson": "sum", "language": "fr"}, "LANGUAGE"),
    ],
)
def test_a_bad_field_is_explained(fields, message):
    with pytest.raises(SystemExit, match=message):
        roofline_notebook.run(**fields)


def test_a_lesson_gets_its_options_and_outlives_a_failed_run(gpu, monkeypatch):
    gpu("vector-add.jsonl")
    downloads: list[str] = []
    files = types.SimpleNamespace(download=downloads.append)
    monkeypatch.setitem(sys.modules, "google.colab", files)
    monkeypatch.setitem(sys.modules, "google.colab.files", files)
    monkeypatch.setattr(cell, "chinese_font", lambda: None)
    monkeypatch.setattr(page, "png_of", lambda chart, stamp: f"{chart['title']} {stamp}".encode())
    roofline_notebook.run("lab-vector-add", language="zh", folder=".")
    assert Path("called").read_text().endswith("--trace\n--transfers\n--\nlab-vector-add\n")
    text = Path("lab-vector-add-1/index.html").read_text()
    assert "Not everything ran well" in text and "实测" in text
    drawn = min(Path("lab-vector-add-1").glob("*.png")).read_text()
    assert drawn.startswith("End to end") and "· measured" in drawn
    assert downloads == [str(Path("lab-vector-add-1.jsonl").absolute())]


def test_a_users_text_stays_text(gpu):
    name = "_<b>$x^^$(touch run)"
    gpu("programs.jsonl", '"name":"sum.cu"', f'"name":"{name}"')
    Path(f"{name}.cu").touch()
    roofline_notebook.run(file=f"{name}.cu", arguments="'a b' $HOME", nvcc_flags="-O3", folder=".")
    called = Path("called").read_text().splitlines()
    assert called[4:] == [str(Path(f"{name}.cu").absolute()), "--nvcc", "-O3", "--", "a b", "$HOME"]
    text = Path(f"{name}-1/index.html").read_text()
    assert "_&lt;b&gt;<span>$</span>x" in text and "<b>$" not in text
    assert not Path("run").exists()
