"""The data behind the app's Koblitz and Hardware views and its lessons."""

from fastapi import APIRouter

from chainlab.api.core_routes import register_core_route

router = APIRouter(tags=["Explanations"])

register_core_route(
    router,
    "theory",
    "A method's predicted density and gains, beside the measured ones",
    {"method": "jbt"},
)
register_core_route(
    router,
    "walk",
    "A tau-adic chain as a path in the complex plane",
    {"scalars": ["542788"], "method": "tau-naf", "curve": "K-163"},
)
register_core_route(
    router,
    "hardware",
    "The on-the-fly recoding unit, cycle by cycle",
    {"scalars": ["87"]},
)
register_core_route(
    router,
    "divide",
    "The unit's divisibility test and exact division, word by word",
    {"scalars": ["87"], "divisor": 3},
)
register_core_route(
    router,
    "leak",
    "What the sequence of operations gives away",
    {"scalars": ["87"], "runs": 4},
)
register_core_route(
    router,
    "puzzle",
    "Score a chain that is built move by move",
    {"scalars": ["87"]},
)
