"""Running chains and formulas on curves."""

from fastapi import APIRouter

from chainlab.api.core_routes import register_core_route

router = APIRouter(tags=["Curves and formulas"])

_DOUBLING = """\
M = 3*(X1 - Z1^2)*(X1 + Z1^2)
S = 4*X1*Y1^2
X3 = M^2 - 2*S
Y3 = M*(S - X3) - 8*Y1^4
Z3 = 2*Y1*Z1"""

register_core_route(
    router,
    "multiply",
    "Run a chain on a curve, counting what it executes",
    {"scalars": ["4965661367192848881"], "curve": "secp256k1"},
)
register_core_route(
    router,
    "export",
    "A chain as straight-line code",
    {"scalars": ["0xd201000000010000"], "language": "c"},
)
register_core_route(
    router,
    "curve",
    "A curve's parameters, checked",
    {"curve": "P-256"},
)
register_core_route(
    router,
    "formulas",
    "The formulas that a model chooses from",
    {"model": "jacobian-3"},
)
register_core_route(
    router,
    "formula",
    "Check and count your own formula",
    {"text": _DOUBLING, "model": "jacobian-3"},
)
register_core_route(
    router,
    "measure",
    "The server's own S/M and I/M, as weights",
    {"curve": "P-256"},
)
register_core_route(
    router,
    "timing",
    "Recoding and multiplication times for each method",
    {"curve": "P-256", "samples": 4},
)
