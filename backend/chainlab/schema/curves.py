"""Curves and their points."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from chainlab.schema.common import CurveId, Scalar

type CurveChoice = CurveId | Mapping[str, Any]
type Point = AffinePoint | None


class AffinePoint(TypedDict):
    x: str
    y: str


class GivenPoint(TypedDict):
    x: Scalar
    y: Scalar


class GeneratorMultiple(TypedDict):
    multiple: Scalar


class ListedPoint(TypedDict):
    x: int
    y: int
    order: int
    multiple: int | None
    """Its discrete logarithm to the generator; null outside the generator's subgroup"""


class CurveRequest(TypedDict):
    curve: CurveChoice
    list: NotRequired[bool]
    """Also list every point of a toy curve"""


class CurveParameters(TypedDict):
    """A prime-field curve has `p`, `a`, and `b` or `d`; a Koblitz curve has `degree` and `mu`."""

    name: str
    aliases: list[str]
    source: str | None
    kind: Literal["weierstrass", "edwards", "koblitz"]
    toy: bool
    bits: int
    p: NotRequired[str]
    a: NotRequired[str]
    b: NotRequired[str]
    d: NotRequired[str]
    degree: NotRequired[int]
    mu: NotRequired[int]
    polynomial: NotRequired[list[int]]
    generator: NotRequired[Point]
    order: str | None
    cofactor: str | None
    models: list[str]
    """The models that can run on it; the first is its default"""


class Curve(CurveParameters):
    id: str | None
    """Null for your own curve"""
    points: NotRequired[list[ListedPoint]]
    """With `list`"""
