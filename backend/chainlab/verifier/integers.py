"""Sums a chain over integer bases."""

from gmpy2 import mpz

from chainlab.core import Json
from chainlab.errors import VerificationError


def verify_sum(result: Json) -> None:
    bases = [mpz(base) for base in result["bases"]]
    sums = [mpz(0)] * len(result["scalars"])
    for term in result["terms"]:
        power = 1
        for base, exponent in zip(bases, term["exponents"], strict=True):
            power *= base**exponent
        for index, digit in enumerate(term["digits"]):
            sums[index] += power * digit
    if sums != [mpz(scalar) for scalar in result["scalars"]]:
        raise VerificationError("", f"the {result['method']} chain does not sum to its scalars")
