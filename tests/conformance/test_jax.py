"""Generated JAX calls, valid and not, against the real library."""

import importlib
import random
import re

import pytest
from support import infer

from shapecheck.libraries.binding import NAMESPACES

jax = pytest.importorskip("jax")

PREAMBLE = """
import jax
import jax.numpy as jnp
from jax import lax, nn, random
key, legacy = random.key(0), random.PRNGKey(0)
"""
# In a template, A is an array of any rank and A2 one of rank 2, I holds integers and B booleans, S is a
# shape, N a size, X an axis and P a padding.
TEMPLATES = """
jnp.reshape(A, (N, -1)); A.reshape(N, -2); A[N, ..., N]; A[I, :, N]; jnp.take(A, I, X); A.sort(X)
jnp.take_along_axis(A2, I2, X); jnp.repeat(A, I1, X, total_repeat_length=N); jnp.bincount(I, length=N)
jnp.nonzero(A, size=N)[0]; jnp.argwhere(A2, size=N); jnp.where(B, size=N)[0]; jnp.where(B, A, A)
jnp.unique(A2, return_inverse=True, size=N)[1]; jnp.unique(A2, axis=X, size=N); A @ A; A + A
jnp.einsum('ij,jk', A2, A2, precision='highest'); jnp.add.outer(A, A); jnp.linalg.solve(A, A); jnp.float32(A)
jnp.tril(A); A.sum(X); jnp.quantile(A2, A); jnp.meshgrid(A, A1)[0]; jnp.split(A, [N, N], X)[1]
jnp.vsplit(A, N)[0]; jnp.fft.fftn(A, axes=(X, X)); jnp.polyint(A); jnp.piecewise(A, [B], [1.0, 0.0])
jnp.vectorize(jnp.dot, signature='(k),(k)->()')(A, A); jnp.vectorize(jnp.add)(A, A); jnp.r_[A1, A1]
A.at[N].set(A); A.at[:, I1].add(A); A.at[..., :N].multiply(A); A.at[I, I].get()
nn.softmax(A, X); nn.log_softmax(A, where=B); nn.logsumexp(A, X, keepdims=True); nn.glu(A, X)
nn.one_hot(I, N, axis=X); nn.standardize(A, X); nn.leaky_relu(A, 0.1); nn.dot_product_attention(A3, A3, A3)
nn.dot_product_attention(A4, jnp.ones((2, 3, 1, 2)), jnp.ones((2, 3, 1, 2)), mask=B)
nn.initializers.he_normal()(key, S); nn.initializers.zeros(key, S); nn.initializers.normal(0.1)(key, S)
random.split(key, S); random.split(legacy, N); random.normal(random.split(key, N)[0], S)
random.normal(random.split(legacy, N), S); random.uniform(key, S, minval=A); random.randint(key, S, 0, I)
random.bernoulli(key, A, S); random.beta(key, A, A); random.truncated_normal(key, A, A, S)
random.t(key, A, S)
random.categorical(key, A, X); random.categorical(key, A2, shape=S); random.dirichlet(key, A, S)
random.choice(key, N, S, replace=False); random.choice(key, A2, S, axis=X); random.choice(key, A1, S, p=A)
random.permutation(key, A2, X); random.permutation(key, N); random.multivariate_normal(key, A, A2)
random.key_data(random.split(key, S)); random.orthogonal(key, N, S); random.poisson(key, A, S)
lax.add(A, A); lax.lt(A, A); lax.clamp(A, A, A); lax.select(B, A2, A2); lax.full(S, A); lax.dot(A, A)
lax.batch_matmul(A, A); lax.dot_general(A, A, (((X,), (X,)), ((), ()))); lax.iota(int, N)
lax.dot_general(A3, A3, (((2,), (1,)), ((0,), (0,)))); lax.dynamic_slice(A, (0, 1), (N, N))
lax.dynamic_slice_in_dim(A, 0, N, X); lax.dynamic_index_in_dim(A, 1, X, False); lax.index_in_dim(A, N, X)
lax.dynamic_update_slice(A2, A, (0, 0)); lax.dynamic_update_slice_in_dim(A2, A, 0, X)
lax.dynamic_update_index_in_dim(A2, A, 0, X); lax.slice(A, (0, 1), (N, N), (1, N))
lax.slice_in_dim(A, X, N, N, X); lax.pad(A, 0.0, ((N, -N, N), (0, N, 0))); lax.broadcast(A, S)
lax.broadcast_in_dim(A, S, (X,)); lax.concatenate([A, A], X); lax.transpose(A, (X, X))
lax.rev(A, (X,)); lax.squeeze(A, (X,)); lax.expand_dims(A, (X, X)); lax.collapse(A, X, X); lax.cumsum(A, X)
lax.reduce_sum(A, (X,)); lax.argmax(A, X, int); lax.top_k(A, N)[1]; lax.sort(A, X); lax.split(A, (1, N), X)[1]
lax.conv(A3, A3, (N,), P); lax.conv_transpose(A3, A3, (N,), P)
lax.conv_transpose(A3, A3, (N,), P, (N,), None, True)
lax.conv_general_dilated(A4, A4, (N, 1), P, None, (1, N), ('NHWC', 'HWIO', 'NCHW'))
lax.conv_general_dilated(A3, A3, (N,), ((N, 0),), (N,), feature_group_count=N)
lax.reduce_window(A, 0.0, lax.add, (N, N), (1, N), P)
lax.reduce_window(A1, 0.0, lax.max, (N,), (N,), P, None, (N,))
jax.image.resize(A, S, 'linear'); jax.ops.segment_sum(A, I1, N)
jax.scipy.special.xlogy(A, A); jax.scipy.stats.norm.logpdf(A, A, 2.0); jax.scipy.linalg.block_diag(A, A)
jax.scipy.linalg.solve_triangular(A2, A); jax.scipy.stats.multivariate_normal.logpdf(A, A1, A2)
jax.vmap(jnp.add, (X, X), X)(A, A); jax.vmap(jnp.dot, (None, X))(A, A); jax.vmap(lambda: 1.0, axis_size=N)()
jax.vmap(lambda p: p['a'] + p['b'], ({'a': X, 'b': None},))({'a': A, 'b': A})
jax.vmap(lambda x, y: (x, y), out_axes=(0, X))(A, y=A)[1]; jax.jit(jnp.matmul)(A, A)
jax.grad(jnp.dot, 1)(A, A); jax.grad(lambda x: (x.sum(X), x), has_aux=True)(A)[1]
jax.value_and_grad(lambda p: (p[0] * p[1]).sum())([A, A])[1][1]; jax.jacfwd(jnp.dot, (0, 1))(A, A)[1]
jax.hessian(lambda x: x.sum(X))(A); jax.jvp(jnp.sin, (A,), (A,))[1]; jax.vjp(lambda x: x.sum(X), A)[1](A)[0]
lax.scan(lambda c, x: (c + x, c), A, A)[1]; lax.scan(lambda c, x: (c, x[0]), A, (A, A), length=N)[1]
lax.map(jnp.sum, A); lax.fori_loop(0, N, lambda i, c: c * A, A); lax.associative_scan(jnp.add, A, axis=X)
lax.while_loop(lambda c: c[0] < A, lambda c: (c[0] + 1, c[1] + A), (0, A))[1]
lax.cond(B, jnp.sin, jnp.transpose, A); lax.switch(0, [jnp.sin, lambda x: x + A, jnp.cos], A)
jax.tree.map(jnp.add, [A, (None, A)], [A, (None, A)])[1][1]; jax.tree.leaves({'b': A, 'a': (A,)})[0]
"""


def filled(rng, template):
    def size():
        return rng.choice("1222nn4")

    def shape(rank):
        return f"({''.join(size() + ',' for _ in range(rng.randint(0, 3) if rank == '' else int(rank)))})"

    makers = {
        "A": lambda rank: f"jnp.ones({shape(rank)})",
        "I": lambda rank: f"jnp.zeros({shape(rank)}, int)",
        "B": lambda rank: f"jnp.ones({shape(rank)}, bool)",
        "S": shape,
        "N": lambda rank: size(),
        "X": lambda rank: str(rng.choice([0, 0, 1, 1, 2, -1, -2])),
        "P": lambda rank: rng.choice(["'SAME'", "'VALID'"]),
    }
    return re.sub(r"\b([AIBSNXP])(\d?)\b", lambda found: makers[found[1]](found[2]), template)


def outcome(expression, scope):
    try:
        return jax.eval_shape(lambda: eval(expression, scope)).shape
    except Exception:  # JAX refuses with many classes of exception
        return "error"


@pytest.fixture(scope="module")
def calls():
    rng, scope = random.Random(0), {"n": 3}
    exec(PREAMBLE, scope)
    templates = [template.strip() for template in re.split("[;\n]", TEMPLATES.strip())]
    made = [filled(rng, template) for template in templates for _ in range(8)]
    return {expression: outcome(expression, scope) for expression in made}


def faults(calls, inferred):
    """False alarms and wrong shapes."""
    rows = zip(calls.items(), inferred)
    return {call: (real, ours) for (call, real), ours in rows if real != "error" and ours not in (real, None)}


def share(calls, inferred, *, valid):
    agreed = [ours == real for real, ours in zip(calls.values(), inferred) if (real != "error") == valid]
    return sum(agreed) / len(agreed)


def test_known_sizes_agree(calls):
    inferred = infer(PREAMBLE + "n = 3\n", list(calls))
    assert faults(calls, inferred) == {}
    assert share(calls, inferred, valid=True) > 0.98
    assert share(calls, inferred, valid=False) > 0.94


def test_symbolic_sizes_are_never_wrong(calls):
    inferred = infer(PREAMBLE, list(calls), symbols={"n": 3})
    assert faults(calls, inferred) == {}
    assert share(calls, inferred, valid=True) > 0.9


def test_every_modelled_name_exists():
    importlib.import_module("shapecheck.libraries.jax")
    missing = []
    for module in [name for name in NAMESPACES if name.partition(".")[0] == "jax" and "._" not in name]:
        real = jax.config if module == "jax.config" else importlib.import_module(module)
        missing += [f"{module}.{name}" for name in NAMESPACES[module] if not hasattr(real, name)]
    assert set(missing) <= {"jax.device_put_replicated"}  # older releases have it, and Flax's helpers use it
