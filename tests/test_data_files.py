"""When a data file on the disk is believed, and what is never done with one."""

import io
import os
import pickle
import shutil
import zipfile

import pytest
from fixture_support import FIXTURES

from shapecheck.inputs.disk import Unreadable
from shapecheck.inputs.headers import read_header

SAVED = FIXTURES / "frameworks/headers"
START = "import torch\nfrom torch import nn\nnet = nn.Linear(4, 2)\n"
LOAD = "net.load_state_dict(torch.load('last.pt'))\n"
FIT = "import lightning\nlightning.Trainer().fit(lightning.LightningModule())\n"


def archive_of(index):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("saved/data.pkl", index)
    return io.BytesIO(file.getvalue())


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        (LOAD, ["a.py:4:layer"]),
        ("torch.save(net.state_dict(), 'last.pt')\n" + LOAD, []),
        ("torch.save(net.state_dict(), input())\n" + LOAD, []),
        (FIT + LOAD, []),
        ("def resume(step):\n    " + LOAD, []),
    ],
    ids=["as it is", "saved first", "saved somewhere", "after a trainer", "no caller"],
)
def test_a_checkpoint_counts_unless_the_program_may_have_replaced_it(project, rest, expected):
    shutil.copy(SAVED / "linear_legacy.pt", "last.pt")
    assert project.write({"a.py": START + rest}).findings() == expected


def test_a_cached_run_sees_a_new_checkpoint(project):
    assert project.write({"a.py": START + LOAD}).findings() == []
    shutil.copy(SAVED / "linear_legacy.pt", "last.pt")
    assert project.findings() == ["a.py:4:layer"]


def test_nothing_is_unpickled(project):
    class Marker:
        def __reduce__(self):
            return os.mkdir, ("unpickled",)

    project.write({"last.pt": archive_of(pickle.dumps({"weight": Marker()})).read(), "a.py": START + LOAD})
    assert project.findings() == []
    assert not os.path.exists("unpickled")


@pytest.mark.parametrize("name", ["linear.pt", "linear_legacy.pt", "linear.safetensors", "table.npy"])
def test_a_file_that_is_cut_short_is_unknown(name):
    kind = {"pt": "torch", "npy": "numpy"}.get(name.rpartition(".")[2], "safetensors")
    assert read_header(io.BytesIO((SAVED / name).read_bytes()[:60]), kind) is None


def test_a_pickle_that_holds_itself_is_refused():
    endless = []
    endless += [endless, endless]
    with pytest.raises(Unreadable, match="expands"):
        read_header(archive_of(pickle.dumps(endless)), "torch")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_regular_files_are_opened(project):
    os.mkfifo("last.pt")
    assert project.write({"a.py": START + LOAD}).findings() == []


@pytest.mark.parametrize(
    ("use", "expected"),
    [
        ("frames = sound[:800].reshape(8, 100)", []),
        ("left = sound[:, 0]", []),
        ("np.stack([sound, sound], -1)[:, :, :, 0]", ["a.py:4:index"]),
        ("np.stack([sound, soundfile.read('b.wav')[0][:, 0]], -1)[:, :, 0]", []),
    ],
    ids=["mono", "stereo", "neither", "two kinds"],
)
def test_a_recording_that_is_absent_may_have_any_channels(project, use, expected):
    start = "import numpy as np\nimport soundfile\nsound, rate = soundfile.read('a.wav')\n"
    assert project.write({"a.py": start + use}).findings() == expected
