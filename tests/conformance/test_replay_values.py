"""Replayed operations give the dtypes and values of the real libraries."""

import numpy as np
import pytest

from shapecheck.project.index.workspace import Options, Workspace
from shapecheck.tools.execution import execute
from shapecheck.tools.target import Target

PREAMBLE = """\
import einops
import jax
import jax.numpy as jnp
import numpy as np
import torch
import torch.nn.functional as F

def t(*shape):
    return (torch.arange(int(np.prod(shape))) * 0.37 + 0.2).sin().reshape(shape)

def j(*shape):
    return jnp.sin(jnp.arange(int(np.prod(shape))) * 0.37).reshape(shape)
"""
CLOSE = """
    torch.arange(5) / 2
    torch.arange(False, True, True)
    torch.arange(5, dtype=torch.int32) * torch.tensor(3)
    t(3).half() + torch.tensor(1.0).double()
    2 ** torch.arange(4) - torch.div(torch.arange(4), -3, rounding_mode="floor")
    torch.where(t(2, 3) > 0.5, t(3), 0)
    t(2, 3, 4).var((0, 2), keepdim=True) + t(2, 3, 4).std(False)
    (t(3, 4) > 0).sum(1).cumsum(0)
    t(3, 4).topk(2, dim=0).indices
    t(3, 4).norm(dim=1) + t(3, 4).logsumexp(-1)
    t(2, 3, 4)[0, :, [1, 2]]
    t(2, 3, 4)[..., None, t(4) > 0.6]
    t(2, 3, 4).flatten(1).unflatten(1, (-1, 2)).roll(1, 1).flip(0, 2)
    t(7, 2).chunk(3)[2].repeat(2, 1, 2)
    t(2, 7).unfold(1, 3, 2).narrow(-1, 1, 2)
    torch.cat([t(2, 2), torch.ones(1, 2, dtype=torch.int64), torch.tensor([])])
    torch.zeros(3, 2).index_add(0, torch.tensor([0, 0, 2]), t(3, 2))
    t(2, 2, 4).baddbmm(batch1=t(2, 2, 3), batch2=t(2, 3, 4), beta=0.5)
    torch.cdist(t(3, 2), t(4, 2).cos())
    torch.fft.irfft2(torch.fft.rfft2(t(4, 6)))
    F.max_pool2d(F.conv2d(t(1, 4, 7, 7), t(6, 2, 3, 3), t(6), padding="same", groups=2), 2, ceil_mode=True)
    F.batch_norm(t(4, 3), t(3), t(3).abs(), t(3), t(3), False)
    F.selu(t(9)) + F.celu(-t(9), 2.0) + F.hardtanh(t(9), -0.1, 0.5, False)
    F.smooth_l1_loss(t(6), t(6).cos() * 3, beta=0.5) + F.kl_div(t(2, 3), t(2, 3).abs(), reduction="batchmean")
    F.cosine_similarity(t(3, 4), t(1, 4).cos())
    einops.rearrange(t(2, 6, 4), "b (h p) ... -> (b h) () p ...", p=2)
    einops.repeat(t(2, 3), "a b -> (a 2) c b", c=3)
    einops.reduce(t(2, 6, 4), "b (h 2) w -> h b", "max")
    einops.einsum(t(2, 3), t(3, 4), "row inner, inner column -> column row")
    einops.unpack(*einops.pack([t(2, 3, 4), t(2, 4)], "b * d"), "b * d")[0]
    j(3, 4).at[jnp.array([0, 0])].add(1.0)
    jax.nn.gelu(j(2, 3)) @ jax.nn.one_hot(jnp.arange(3), 4)
    jnp.arange(6).reshape((2, 3)).mean(axis=0)
"""
# Sizes and rates are worked out from these, so the last bit matters.
EXACT = """
    torch.linspace(0, 0.1, 12)
    torch.linspace(0, 0.3, 7)
    torch.linspace(64, 384, 5, dtype=torch.int64)
    torch.arange(0, 1, 0.1)
    torch.arange(13) * 36.44 + 24
    torch.linspace(0, 0.2, 9).cumsum(0)
"""


def both_ways(expression, folder):
    source = f"{PREAMBLE}\ndef f():\n    return {expression.strip()}\n"
    (folder / "a.py").write_text(source, encoding="utf-8")
    target = Target(str(folder / "a.py"), "f")
    execution, _ = execute(Workspace(Options.of(cache=False)), target, [], seed=0, memory=1 << 30)
    assert execution.stop is None
    exec(source, names := {})
    return execution.outputs[0], np.asarray(names["f"]())


@pytest.mark.parametrize("expression", CLOSE.strip().split("\n"), ids=str.strip)
def test_close(expression, tmp_path):
    np.testing.assert_allclose(*both_ways(expression, tmp_path), rtol=1e-3, atol=1e-4, strict=True)


@pytest.mark.parametrize("expression", EXACT.strip().split("\n"), ids=str.strip)
def test_exact(expression, tmp_path):
    np.testing.assert_array_equal(*both_ways(expression, tmp_path), strict=True)
