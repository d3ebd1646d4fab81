"""What `reset` and `step` return in gym depends on the installed version, and may be either without one."""

import pytest

import shapecheck

OLD = ("state = env.reset()", "state, reward, done, info = env.step(0)")
NEW = ("state, info = env.reset()", "state, reward, done, cut, info = env.step(0)")
PROGRAM = """\
import gym
import torch

env = gym.wrappers.FrameStack(gym.make("CartPole-v1"), 3)
{}
torch.tensor(state) @ torch.ones(5)
{}
torch.tensor(state) @ torch.ones(6)
"""


@pytest.mark.parametrize(("version", "calls"), [("0.21.0", OLD), ("0.26.2", NEW), (None, OLD), (None, NEW)])
def test_observations_are_followed(tmp_path, version, calls):
    site = tmp_path / "site"
    site.mkdir()
    if version:
        (site / "gym").mkdir()
        (site / "gym/__init__.py").write_text("")
        (site / "gym/version.py").write_text(f"VERSION = {version!r}\n")
    (tmp_path / "app").mkdir()
    (script := tmp_path / "app/agent.py").write_text(PROGRAM.format(*calls))
    found = shapecheck.check([script], search_path=[site], cache=False).diagnostics
    assert [(each.location.line, "(3, 4)" in each.message) for each in found] == [(6, True), (8, True)]
