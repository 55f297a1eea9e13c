"""Multiplies points by double-and-add, with textbook affine arithmetic."""

from dataclasses import dataclass
from functools import reduce
from typing import Protocol

from gmpy2 import invert, lucasv, mpz

from chainlab.core import Json
from chainlab.errors import VerificationError

Point = tuple[mpz, mpz] | None
"""None is the point at infinity."""


class Group(Protocol):
    def add(self, first: Point, second: Point) -> Point: ...

    def negate(self, point: Point) -> Point: ...


@dataclass
class PrimeCurve:
    """B y^2 = x^3 + A x^2 + a x + b, which covers Weierstrass and Montgomery curves."""

    p: mpz
    a: mpz
    A: mpz
    B: mpz

    def negate(self, point: Point) -> Point:
        return point and (point[0], -point[1] % self.p)

    def add(self, first: Point, second: Point) -> Point:
        if first is None or second is None:
            return first or second
        if first == self.negate(second):
            return None
        (x1, y1), (x2, y2), p = first, second, self.p
        if first == second:
            slope = (3 * x1 * x1 + 2 * self.A * x1 + self.a) * invert(2 * self.B * y1, p) % p
        else:
            slope = (y2 - y1) * invert(x2 - x1, p) % p
        x3 = (self.B * slope * slope - self.A - x1 - x2) % p
        return x3, (slope * (x1 - x3) - y1) % p


@dataclass
class KoblitzCurve:
    """y^2 + x y = x^3 + a x^2 + 1, over GF(2)[z] modulo the polynomial with these exponents."""

    exponents: list[int]
    a: int

    def product(self, left: mpz, right: mpz) -> mpz:
        total, degree = mpz(0), self.exponents[0]
        for position in range(right.bit_length()):
            if right.bit_test(position):
                total ^= left << position
        while high := total >> degree:
            for exponent in self.exponents:
                total ^= high << exponent
        return total

    def quotient(self, top: mpz, bottom: mpz) -> mpz:
        u, v, g, h = bottom, mpz(sum(1 << e for e in self.exponents)), mpz(1), mpz(0)
        while u != 1:
            if u < v:
                u, v, g, h = v, u, h, g
            shift = u.bit_length() - v.bit_length()
            u, g = u ^ v << shift, g ^ h << shift
        return self.product(top, g)

    def negate(self, point: Point) -> Point:
        return point and (point[0], point[0] ^ point[1])

    def add(self, first: Point, second: Point) -> Point:
        if first is None or second is None:
            return first or second
        if first == self.negate(second):
            return None
        (x1, y1), (x2, y2) = first, second
        slope = x1 ^ self.quotient(y1, x1) if first == second else self.quotient(y1 ^ y2, x1 ^ x2)
        x3 = self.product(slope, slope) ^ slope ^ x1 ^ x2 ^ self.a
        return x3, self.product(slope, x1 ^ x3) ^ x3 ^ y1


def _sum_of_multiples(group: Group, scalars: list[int], points: list[Point]) -> Point:
    addends = [group.negate(p) if k < 0 else p for k, p in zip(scalars, points, strict=True)]
    total: Point = None
    for position in reversed(range(max(k.bit_length() for k in scalars))):
        chosen = (p for k, p in zip(scalars, addends, strict=True) if abs(k) >> position & 1)
        total = reduce(group.add, chosen, group.add(total, total))
    return total


def _on_edwards_curve(p: mpz, a: mpz, d: mpz, scalars: list[int], points: list[Point]) -> Point:
    """Works on the equivalent Montgomery curve, whose law is right on incomplete curves too."""

    def to_montgomery(point: Point) -> Point:
        if point is None or point == (0, 1):
            return None
        x, y = point
        u = (1 + y) * invert(1 - y, p) % p
        return u, u * invert(x, p) % p if x else mpz(0)

    scale = invert(a - d, p)
    group = PrimeCurve(p, mpz(1), 2 * (a + d) * scale % p, 4 * scale % p)
    total = _sum_of_multiples(group, scalars, [to_montgomery(point) for point in points])
    if total is None or total == (0, 0):
        return mpz(0), p - 1 if total else mpz(1)
    u, v = total
    if v == 0 or u == p - 1:
        return None
    return u * invert(v, p) % p, (u - 1) * invert(u + 1, p) % p


def multiply(curve: Json, scalars: list[int], points: list[Point]) -> Point:
    """The sum of each point times its scalar, on a curve as the catalog shows it."""
    if curve["kind"] == "koblitz":
        degree, mu = curve["degree"], curve["mu"]
        size = int(2**degree + 1 - lucasv(mu, 2, degree))
        group = KoblitzCurve(curve["polynomial"], int(mu == 1))
        return _sum_of_multiples(group, [k % size for k in scalars], points)
    p, a = mpz(curve["p"]), mpz(curve["a"])
    if curve["kind"] == "edwards":
        return _on_edwards_curve(p, a, mpz(curve["d"]), scalars, points)
    return _sum_of_multiples(PrimeCurve(p, a, mpz(0), mpz(1)), scalars, points)


def read_point(point: Json | None) -> Point:
    return None if point is None else (mpz(point["x"]), mpz(point["y"]))


def verify_point(curve: Json, scalars: list[str], claim: Json) -> None:
    """Raises `VerificationError` unless the claim's `point` is that multiple of its `points`."""
    points = [read_point(point) for point in claim["points"]]
    if multiply(curve, [int(mpz(k)) for k in scalars], points) != read_point(claim["point"]):
        raise VerificationError("", "the computed point is not the multiple that gmpy2 finds")
