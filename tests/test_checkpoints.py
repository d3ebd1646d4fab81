"""Where a checkpoint's config is looked for."""

import json
import shutil

import pytest
from fixture_support import FIXTURES

SOURCES = FIXTURES.parent / ".venv-sources"
CONFIG = FIXTURES / "frameworks" / "transformers" / "tiny-bert" / "config.json"
PROGRAM = """\
import torch
from transformers import AutoModel, AutoModelForSequenceClassification
open(input(), "w")
states = AutoModel.from_pretrained("someone/tiny")(torch.zeros(2, 5, dtype=torch.long))[0]
torch.nn.Linear(768, 2)(states)
AutoModelForSequenceClassification.from_pretrained("someone/tiny", num_labels=5)
"""


def cache_with_the_model(hub):
    repository = hub / "models--someone--tiny"
    for folder in ("refs", "snapshots/abc123"):
        (repository / folder).mkdir(parents=True)
    (repository / "refs" / "main").write_text("abc123")
    shutil.copy(CONFIG, repository / "snapshots" / "abc123")


def findings(project):
    result = project.run("check", "main.py", "--search-path", str(SOURCES), "--output-format", "json")
    return [(found["line"], found["code"]) for found in json.loads(result.stdout)["diagnostics"]]


@pytest.mark.parametrize(("variable", "below"), [("HF_HUB_CACHE", "."), ("HF_HOME", "hub")])
def test_the_hub_cache_is_read_once_the_environment_names_it(
    project, tmp_path_factory, monkeypatch, variable, below
):
    home = tmp_path_factory.mktemp("home")
    cache_with_the_model(home / below)
    project.write({"main.py": PROGRAM})
    assert findings(project) == []

    monkeypatch.delenv("HF_HUB_CACHE")
    monkeypatch.setenv(variable, str(home))
    assert findings(project) == [(5, "matmul"), (6, "layer")]
