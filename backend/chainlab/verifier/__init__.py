"""A second opinion on the core's answers, in gmpy2. It shares no code with the core."""

from functools import lru_cache

from chainlab.core import Json, call
from chainlab.verifier.integers import verify_sum
from chainlab.verifier.points import verify_point
from chainlab.verifier.programs import verify_power, verify_power_vector, verify_program
from chainlab.verifier.tau_adic import verify_tau_adic


@lru_cache(maxsize=64)
def _named_curve(name: str) -> Json:
    return call("curve", {"curve": name})


def _describe_koblitz_curve(curve: Json | str | None) -> Json:
    if isinstance(curve, str):
        return _named_curve(curve)
    return curve if curve and "degree" in curve else call("curve", {"curve": curve})


def verify_chain(result: Json, curve: Json | str | None) -> None:
    """Raises `VerificationError` unless the result's terms or program give its scalars."""
    if "program" in result:
        verify_program(result)
    elif "tau" in result["bases"]:
        verify_tau_adic(result, _describe_koblitz_curve(curve))
    else:
        verify_sum(result)
    if "modulus" in result and result["cost"] and "tau" not in result["bases"]:
        verify_power(result)


def verify(request: Json, answer: Json) -> None:
    """Checks every chain and point in the answer to any call."""
    model = request.get("model")
    curve_choice = request.get("curve") or (model.get("curve") if isinstance(model, dict) else None)
    for result in answer.get("results", [answer.get("result", answer)]):
        # A list of steps that was only priced has neither terms nor a `program`.
        if "program" in result or ("terms" in result and result["evaluation"] != "program"):
            verify_chain(result, curve_choice)
    if "counted" in answer:
        verify_point(answer["curve"], answer["scalars"], answer)
    if "modulus" in (vector := answer.get("test_vector", {})):
        verify_power_vector(answer["scalars"], vector)
    elif vector:
        curve = call("curve", {"curve": curve_choice or vector["curve"]})
        verify_point(curve, answer["scalars"], vector)
