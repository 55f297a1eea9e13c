"""Finding, comparing and pricing chains."""

from fastapi import APIRouter

from chainlab.api.core_routes import register_core_route

router = APIRouter(tags=["Chains"])

_SEED = "4965661367192848881"

register_core_route(
    router,
    "recode",
    "One method's chain, with its price",
    {"scalars": [_SEED], "method": "optimal", "options": {"bases": [2, 3]}},
)
register_core_route(
    router,
    "compare",
    "Several methods' chains, cheapest first",
    {"scalars": [_SEED], "model": "twisted-edwards"},
)
register_core_route(
    router,
    "price",
    "Check and price your own chain",
    {"scalars": ["13"], "chain": "2^2*3 + 1"},
)
register_core_route(
    router,
    "parse",
    "Scalars as they are read",
    {"scalars": ["2^127 - 1", "ff"]},
)
register_core_route(
    router,
    "model",
    "A model's prices at given weights",
    {"model": "jacobian-3", "weights": {"S": 0.67}},
)
