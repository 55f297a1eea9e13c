"""Checks a tau-adic expansion against the eigenvalue of the curve's Frobenius map."""

from functools import lru_cache

from gmpy2 import gcd, invert, lucasu, mpz

from chainlab.core import Json
from chainlab.errors import VerificationError

Element = tuple[mpz, mpz]
"""r0 + r1 tau, where tau^2 = mu tau - 2."""


def multiply(x: Element, y: Element, mu: int) -> Element:
    return x[0] * y[0] - 2 * x[1] * y[1], x[0] * y[1] + x[1] * y[0] + mu * x[1] * y[1]


@lru_cache(maxsize=32)
def frobenius(degree: int, mu: int, *, whole_group: bool) -> tuple[mpz, mpz, mpz]:
    """Returns (order, content, eigenvalue) for the points that a chain must hold on.

    They are killed by tau^d - 1, or by its quotient by tau - 1. That element is `content` times a
    primitive one. Nearly always the content is 1: the group is cyclic, and tau acts on it as the
    eigenvalue modulo its `order`.
    """
    r0, r1 = -2 * lucasu(mu, 2, degree - 1) - 1, lucasu(mu, 2, degree)
    if not whole_group:
        r0, r1 = (part // (3 - mu) for part in multiply((r0, r1), (mpz(mu - 1), mpz(-1)), mu))
    content = gcd(r0, r1)
    r0, r1 = r0 // content, r1 // content
    order = r0 * r0 + mu * r0 * r1 + 2 * r1 * r1
    return order, content, -r0 * invert(r1, order) % order if order > 1 else mpz(0)


def power(exponents: list[int], mu: int) -> Element:
    """tau^a tau-bar^b, from the Lucas sequence of tau and tau tau-bar = 2."""
    twos, excess = mpz(2) ** min(exponents), exponents[0] - exponents[1]
    if not excess:
        return twos, mpz(0)
    r0, r1 = -2 * lucasu(mu, 2, abs(excess) - 1) * twos, lucasu(mu, 2, abs(excess)) * twos
    return (r0, r1) if excess > 0 else (r0 + mu * r1, -r1)


def verify_tau_adic(result: Json, curve: Json | None) -> None:
    """Raises `VerificationError` unless each scalar acts on the curve as its expansion does."""
    reduction = result["details"]["reduction"]
    degree, mu = reduction["degree"], reduction["mu"]
    wrong = VerificationError("", f"the {result['method']} chain does not act as its scalars do")
    if curve is not None and (int(curve["degree"]), int(curve["mu"])) != (degree, mu):
        raise wrong
    order, content, eigenvalue = frobenius(degree, mu, whole_group=reduction["whole_group"])
    elements = {0: (mpz(0), mpz(0))}
    for digit, (r0, r1) in zip(result["digits"], result.get("elements", [(1, 0)]), strict=True):
        elements |= {digit: (mpz(r0), mpz(r1)), -digit: (mpz(-r0), mpz(-r1))}

    for index, scalar in enumerate(result["scalars"]):
        r0, r1 = -mpz(scalar), mpz(0)
        for term in result["terms"]:
            part = multiply(elements[term["digits"][index]], power(term["exponents"], mu), mu)
            r0, r1 = r0 + part[0], r1 + part[1]
        if r0 % content or r1 % content or (r0 + r1 * eigenvalue) // content % order:
            raise wrong
