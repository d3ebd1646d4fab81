"""`scipy.special`: ufuncs, and the softmax family."""

from __future__ import annotations

from ... import rules
from ...interpreter.api import Array, Value
from ..arguments import Axes
from ..binding import Table
from ..numpy.library import NUMPY, at_least
from ..numpy.promotion import common
from ..numpy.ufuncs import bind_ufuncs

special = Table(NUMPY, "scipy.special")

# By the number of inputs and outputs.
UFUNCS = {
    (1, 1): """bei beip ber berp cbrt cosdg cosm1 cotdg dawsn digamma ellipe ellipk ellipkm1 entr erf erfc
        erfcinv erfcx erfi erfinv exp1 exp10 exp2 expi expit expm1 exprel gamma gammaln gammasgn i0 i0e i1 i1e
        j0 j1 k0 k0e k1 k1e kei keip ker kerp kolmogi kolmogorov log1p log_expit log_ndtr loggamma logit ndtr
        ndtri ndtri_exp psi rgamma round sinc sindg softplus spence tandg wofz wrightomega y0 y1 zetac""",
    (
        2,
        1,
    ): """agm beta betaln binom boxcox boxcox1p chdtr chdtrc chdtri ellipeinc ellipkinc elliprc eval_chebyc
        eval_chebys eval_chebyt eval_chebyu eval_hermite eval_hermitenorm eval_laguerre eval_legendre expn
        gammainc gammaincc gammainccinv gammaincinv hankel1 hankel1e hankel2 hankel2e huber hyp0f1 inv_boxcox
        inv_boxcox1p iv ive jn jv jve kl_div kn kv kve modstruve owens_t pdtr pdtrc pdtri poch polygamma powm1
        pseudo_huber rel_entr smirnov smirnovi stdtr stdtrit struve xlog1py xlogy yn yv yve""",
    (3, 1): """bdtr bdtrc bdtri betainc betaincc betainccinv betaincinv chndtr elliprd elliprf elliprg
        eval_gegenbauer eval_genlaguerre fdtr fdtrc fdtri gdtr gdtrc hyp1f1 hyperu lpmv nbdtr nbdtrc nbdtri
        nctdtr voigt_profile wright_bessel""",
    (4, 1): "elliprj eval_jacobi hyp2f1 ncfdtr",
    (1, 2): "fresnel shichi sici",
    (1, 4): "airy airye kelvin",
    (2, 4): "ellipj",
}


def _varies(*operands: Array) -> str | None:
    """Which narrower types a function keeps varies, and so does whether it gives complex numbers."""
    return None


def _real(*operands: Array) -> str | None:
    dtypes = {array.dtype for array in operands if not array.weak}
    return common(*operands) if dtypes in ({"float32"}, {"float64"}) else None


_COMMON_REAL = (
    "erf erfc erfinv expit logit log_expit gamma gammaln digamma psi ndtr ndtri log_ndtr entr xlogy"
)
for (_inputs, _outputs), _names in UFUNCS.items():
    for _name in _names.split():
        _rule = _real if _name in _COMMON_REAL.split() else _varies
        bind_ufuncs(special, _name, _inputs, *[_rule] * _outputs)


@special.function("softmax log_softmax")
def softmax(x: Array, axis: Axes | None = None) -> Array:
    rules.reduce(x.shape, axis)
    return x.like(dtype=_real(x))


@special.function("logsumexp")
def logsumexp(
    a: Array,
    axis: Axes | None = None,
    b: Array | None = None,
    keepdims: bool = False,
    return_sign: bool = False,
) -> Value:
    shape = at_least(a.shape if b is None else rules.broadcast(a.shape, b.shape), 1)
    result = a.like(rules.reduce(shape, axis, keepdims), dtype=_real(a) if b is None else None)
    return (result, result.like()) if return_sign else result
