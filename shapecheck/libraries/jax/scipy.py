"""The commonest parts of `jax.scipy`."""

from __future__ import annotations

from ... import rules
from ...dims import Undecided, at_most, minimum, total
from ...interpreter import api
from ...interpreter.api import Array, Unknown, Value
from ...rules.require import require_equal, require_last
from ...rules.reshaping import insert
from ..arguments import as_array
from ..binding import Table
from ..numpy.library import at_least, ranked
from ..scipy import signal
from ..shared.elementwise import broadcast
from .library import JAX, borrow, new
from .nn import floating, special
from .trees import traced

linalg = Table(JAX, "jax.scipy.linalg")

_DISTRIBUTIONS = "bernoulli beta betabinom binom cauchy chi2 expon gamma gennorm geom laplace logistic"
_DISTRIBUTIONS += " nbinom norm pareto poisson t truncnorm uniform vonmises"


@special.function(
    "beta betainc betaln boxcox boxcox1p digamma entr erf erfc erfcx erfinv exp1 expi expit expn"
)
@special.function("factorial gamma gammainc gammaincc gammaln gammasgn hyp1f1 hyp2f1 i0 i0e i1 i1e kl_div")
@special.function("log_ndtr logit multigammaln ndtr ndtri poch polygamma rel_entr spence xlog1py xlogy zeta")
def elementwise(x: Array, *operands: Array, **named: Array) -> Array:
    return floating(x, broadcast(x, *operands, *named.values()))


Table(JAX, "jax.scipy.stats")
for _name in _DISTRIBUTIONS.split():
    _discrete = _name in ("bernoulli", "betabinom", "binom", "geom", "nbinom", "poisson")
    Table(JAX, f"jax.scipy.stats.{_name}").function("pmf logpmf" if _discrete else "pdf logpdf")(elementwise)
Table(JAX, "jax.scipy.stats.norm").function("cdf logcdf sf logsf ppf isf")(elementwise)


@Table(JAX, "jax.scipy.stats.multivariate_normal").function("pdf logpdf")
def multivariate_density(x: Array, mean: Array, cov: Array, allow_singular: Value = None) -> Array:
    if len(mean.shape) == 0:
        return elementwise(x, mean, cov)
    offsets = broadcast(x, mean)
    if len(cov.shape) == 0:
        return floating(x, offsets[:-1])
    message = f"a mean of shape {mean.shape} does not fit a covariance of shape {cov.shape}"
    batch, sides = require_last(cov.shape, 2, "linalg", lambda: message)
    for side in sides:
        require_equal(mean.shape[-1], side, "linalg", lambda: message)
    return floating(x, rules.broadcast(offsets[:-1], batch))


@linalg.function("inv cholesky expm sqrtm")
def of_square(a: Array, *options: Value, **named: Value) -> Array:
    return new(rules.square(a.shape), None)


@linalg.function("det")
def det(a: Array, *options: Value, **named: Value) -> Array:
    return floating(a, rules.det(a.shape))


@linalg.function("solve solve_triangular")
def solve(a: Array, b: Array, *options: Value, **named: Value) -> Array:
    if len(b.shape) > 1 and len(a.shape) == len(b.shape) + 1:
        raise Undecided("a right-hand side that may be a stack of vectors")
    return floating(a, rules.solve(a.shape, b.shape))


@linalg.function("cho_factor")
def cho_factor(a: Array, lower: Value = False, **options: Value) -> tuple[Array, Value]:
    return of_square(a), lower


@linalg.function("lu_factor")
def lu_factor(a: Array, **options: Value) -> tuple[Array, Array]:
    batch, sides = require_last(a.shape, 2, "linalg", lambda: f"lu_factor needs a matrix, but gets {a.shape}")
    return floating(a), new(insert(batch, -1, minimum(*sides)), "int32")


@linalg.function("cho_solve lu_solve")
def solve_factored(factors: Value, b: Array, *options: Value, **named: Value) -> Array:
    return solve(as_array(api.get_item(factors, 0), JAX), b)


@linalg.function("block_diag")
def block_diag(first: Array, *others: Array) -> Array:
    blocks = [ranked(a.like(at_least(a.shape, 2)), 2, "block_diag", "linalg") for a in (first, *others)]
    return new([total(block[axis] for block in blocks) for axis in (0, 1)], None)


borrow(linalg, "numpy.linalg", ["svd"])


@Table(JAX, "jax.scipy.sparse.linalg").function("cg gmres bicgstab")
def iterative_solve(A: Value, b: Value, x0: Value = None, **options: Value) -> tuple[Value, Value]:
    return traced(b), Unknown("the state of a solver")


@Table(JAX, "jax.scipy.signal").function("convolve correlate convolve2d correlate2d")
def convolve(in1: Array, in2: Array, mode: str = "full", **options: Value) -> Array:
    if mode == "same" and not all(at_most(theirs, mine) for mine, theirs in zip(in1.shape, in2.shape)):
        raise Undecided("a convolution whose operands JAX may swap")
    return new(signal.convolve(in1, in2, mode).shape, None)
