"""Configs, as a user meets them: notes, notices, limits, secrets and the cache."""

import pytest
from cli_support import CONFIGURED

HYDRA = {
    "train.py": """\
        import hydra
        import torch

        @hydra.main(config_path="conf", config_name="train", version_base=None)
        def main(cfg):
            hydra.utils.instantiate(cfg.model)(torch.zeros(8, cfg.data.width))

        if __name__ == "__main__":
            main()
    """,
    "conf/train.yaml": "defaults:\n  - model: small\n  - data: narrow\n",
    "conf/data/narrow.yaml": "width: 4\n",
    "conf/model/small.yaml": "_target_: torch.nn.Linear\nin_features: 4\nout_features: 2\n",
}
LARGE = "_target_: torch.nn.Linear\nin_features: 16\nout_features: 2\n"
OPTIONS = """\
    import argparse
    from torch import nn, zeros
    parser = argparse.ArgumentParser()
    parser.add_argument("--hidden-size", type=int, default=4)
    args = parser.parse_args()
    nn.Linear(2 * args.hidden_size, 2)(zeros(8, 8))
"""


def test_a_note_points_at_the_config_and_the_cache_follows_it(project):
    assert project.write({"a.py": CONFIGURED, "sizes.yaml": "width: 4\n"}).findings() == []
    project.write({"sizes.yaml": "\ufeff# Sizes\r\nepochs: 5\r\nwidth: 5\r\n"})
    output = project.run("check").stdout
    assert "note: 5 is set at sizes.yaml:3, width: 5" in output
    assert "epochs" not in output
    assert project.write({"sizes.yaml": "width: 4\n"}).findings() == []


@pytest.mark.parametrize(
    ("name", "text", "reading"),
    [
        ("c.json", '{"steps": 5,\n "width": 5}', "json.load(open('c.json'))"),
        ("c.toml", "steps = 5\nwidth = 5\n", "tomllib.load(open('c.toml', 'rb'))"),
        ("c.yaml", "steps: 5\nwidth: 5\n", "OmegaConf.load('c.yaml')"),
    ],
)
def test_a_note_in_each_format(project, name, text, reading):
    script = "import json, tomllib\nimport numpy as np\nfrom omegaconf import OmegaConf\n"
    project.write({name: text, "a.py": f"{script}np.zeros(4) + np.zeros({reading}['width'])\n"})
    assert f"note: 5 is set at {name}:2, width: 5" in project.run("check").stdout


def test_a_note_points_at_the_word_of_a_launch_line(project):
    project.write({"a.py": OPTIONS, "run.sh": "size=6\n\npython a.py --hidden-size $size\n"})
    assert "note: 12 depends on run.sh:1, --hidden-size 6" in project.run("check").stdout


def test_a_note_names_only_the_config_of_the_run_that_fails(project):
    script = CONFIGURED.replace('open("sizes.yaml")', "open(sys.argv[1])").replace(
        "import yaml", "import sys, yaml"
    )
    lines = "python a.py a.yaml\npython a.py b.yaml\npython a.py c.yaml\n"
    project.write({"a.py": script, "run.sh": lines, "a.yaml": "width: 4\nother: 5\n"})
    output = project.write({"b.yaml": "width: 5\n", "c.yaml": "width: 4\n"}).run("check").stdout
    assert "5 is set at b.yaml:1" in output
    assert "a.yaml" not in output


BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        ("width: 5\ndepth: 2: 3\n", "sizes.yaml:2", "it is not valid YAML"),
        (b"width: 5 # \xff\n", "sizes.yaml", "it is not utf-8 text"),
        ("width: 5\n" + BOMB, "sizes.yaml", "it expands to more than 20,000 values"),
        ("width: 5\nx: " + "[" * 40 + "]" * 40, "sizes.yaml", "it nests more than 30 deep"),
        ("width: 5\n" + "#" * 300_000, "sizes.yaml", "it is larger than 256 KB"),
        ("width: 5\n" + "#" * 2_000_000, "sizes.yaml", "it is larger than 1 MB"),
    ],
    ids=["broken", "encoding", "aliases", "deep", "large", "huge"],
)
def test_a_config_that_cannot_be_read_is_unknown_with_a_notice(project, text, where, cause):
    project.write({"a.py": CONFIGURED, "sizes.yaml": text})
    for _cold_or_cached in range(2):
        result = project.run("check")
        assert result.exit_code == 0
        assert result.stderr.startswith(f"{where}: note: its values are unknown, since {cause}")
    assert [notice["path"] for notice in project.json()["notices"]] == ["sizes.yaml"]


def test_no_tag_is_constructed(project):
    text = "width: 5\nx: !!python/object/apply:os.mkdir [constructed]\n"
    project.write({"a.py": CONFIGURED.replace("safe_load", "unsafe_load"), "sizes.yaml": text}).findings()
    assert not (project.root / "constructed").exists()


def test_secrets_reach_neither_the_output_nor_the_cache(project, monkeypatch, tmp_path):
    monkeypatch.setenv("SHAPECHECK_CACHE_DIR", str(cache := tmp_path / "cache"))
    monkeypatch.setenv("WIDTH", "918273")
    script = """\
        import os, numpy as np
        from omegaconf import OmegaConf
        from pydantic_settings import BaseSettings
        class Settings(BaseSettings, env_file=".env"):
            width: int = 4
        a = np.zeros(int(os.environ["WIDTH"]))
        b = np.zeros(int(open(".env").read().partition("=")[2]))
        c = np.zeros(OmegaConf.load("c.yaml").width)
        d = np.zeros(Settings().width)
        e = np.zeros(int(os.environ.get("WIDTH", 3))) @ np.zeros((2, 2, 2, 2)).sum(axis=9)
    """
    project.write({"a.py": script, ".env": "WIDTH=918273", "run.sh": "source .env\npython a.py $WIDTH\n"})
    project.write({"c.yaml": "width: ${oc.decode:${oc.env:WIDTH}}\n"})
    printed = "".join(project.run(verb).output for verb in ("check", "shapes"))
    stored = b"".join(path.read_bytes() for path in cache.rglob("*") if path.is_file())
    assert "error[axis]" in printed and stored
    assert "918273" not in printed
    assert b"918273" not in stored and (918273).to_bytes(4, "little") not in stored


def test_each_option_of_a_hydra_group_is_tried(project):
    assert project.write(HYDRA).findings() == []
    output = project.write({"conf/model/large.yaml": LARGE}).run("check").stdout
    assert "note: it fails with model=large, which selects conf/model/large.yaml:1" in output
    assert "conf/model/large.yaml:2, in_features: 16" in output


@pytest.mark.parametrize(
    "files",
    [{"conf/data/wide.yaml": "width: 16\n"}, {"run.sh": "python train.py model=large data.width=16\n"}],
    ids=["another group", "a launch line"],
)
def test_an_option_may_need_a_partner(project, files):
    assert project.write({**HYDRA, "conf/model/large.yaml": LARGE, **files}).findings() == []


def test_a_group_that_the_user_has_to_choose_from(project):
    project.write({**HYDRA, "conf/train.yaml": "defaults:\n  - model: ???\n  - data: ???\n"})
    assert project.findings() == []
    assert project.write({"conf/model/large.yaml": LARGE}).findings() == ["train.py:6:matmul"]
