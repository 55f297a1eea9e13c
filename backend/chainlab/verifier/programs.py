"""Executes a straight-line program on integers, and as a modular exponentiation."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from math import prod

from gmpy2 import gcd, mpz, powmod

from chainlab.core import Json
from chainlab.errors import VerificationError

_FACTORS = {"dbl": 2, "tpl": 3, "qpl": 5, "spl": 7, "upl": 11}


def _execute(
    program: Json,
    inputs: list[mpz],
    scale: Callable[[mpz, int], mpz],
    combine: Callable[[mpz, mpz], mpz],
) -> mpz:
    """Returns the result in the group whose operation is `combine`; `scale` repeats that."""
    neutral = scale(inputs[0], 0)
    values: dict[int | None, mpz] = {None: neutral, -1: neutral, 0: inputs[0], 1: inputs[1]}
    for instruction in program["instructions"]:
        words = instruction["operation"].split("_")
        factor = next((_FACTORS[word] for word in words if word in _FACTORS), 1)
        left_sign, right_sign = (-1 if negated else 1 for negated in instruction["negate"])
        value = scale(values[instruction["left"]], left_sign * factor ** instruction["repeat"])
        if "add" in words or "madd" in words:
            value = combine(value, scale(values[instruction["right"]], right_sign))
        values[instruction["value"]] = value
    return scale(values[program["result"]], -1 if program["negate"] else 1)


def verify_program(result: Json) -> None:
    """Raises `VerificationError` unless the program gives the scalars by the priced operations."""
    program = result["program"]
    for index, scalar in enumerate(result["scalars"]):
        inputs = [mpz(index == 0), mpz(index == 1)]
        if _execute(program, inputs, mpz.__mul__, mpz.__add__) != mpz(scalar):
            raise VerificationError("", f"the {result['method']} program misses its scalars")
    counts: Counter[str] = Counter()
    for instruction in program["instructions"]:
        counts[instruction["operation"]] += instruction["repeat"]
    if counts != Counter(result["operations"]):
        raise VerificationError("", f"the {result['method']} program is not what was priced")


def _find_unit(start: int, modulus: mpz) -> mpz:
    unit = powmod(start, 255, modulus)
    while gcd(unit, modulus) != 1:
        unit += 1
    return unit


def verify_power(result: Json) -> None:
    """Raises `VerificationError` unless the result exponentiates correctly by its `modulus`."""
    modulus = mpz(result["modulus"])
    inputs = [_find_unit(start, modulus) for start in (7, 13)]

    def raise_to(base: mpz, exponent: int) -> mpz:
        return powmod(base, exponent, modulus)

    def multiply_powers(exponents: list[int]) -> mpz:
        product = mpz(1)
        for base, exponent in zip(inputs, exponents, strict=False):
            product = product * raise_to(base, exponent) % modulus
        return product

    if "program" in result:
        actual = _execute(result["program"], inputs, raise_to, lambda x, y: x * y % modulus)
    else:
        actual = mpz(1)
        end = {"exponents": [0] * len(result["bases"])}
        for term, following in pairwise([*result["terms"], end]):
            actual = actual * multiply_powers(term["digits"]) % modulus
            exponents = zip(result["bases"], term["exponents"], following["exponents"], strict=True)
            actual = raise_to(actual, prod(base ** (high - low) for base, high, low in exponents))
    if actual != multiply_powers([mpz(scalar) for scalar in result["scalars"]]):
        raise VerificationError("", f"the {result['method']} chain gives a wrong modular power")


def verify_power_vector(exponents: list[str], vector: Json) -> None:
    """Raises `VerificationError` unless `power` is the product of `bases` to these `exponents`."""
    modulus, pairs = mpz(vector["modulus"]), zip(vector["bases"], exponents, strict=True)
    product = prod(powmod(mpz(base), mpz(exponent), modulus) for base, exponent in pairs)
    if product % modulus != mpz(vector["power"]):
        raise VerificationError("", "the test vector's power is not the one that gmpy2 finds")
