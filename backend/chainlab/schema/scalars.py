"""Parsing and sampling scalars."""

from typing import NotRequired, TypedDict

from chainlab.schema.common import Limbs, NonNegativeInteger, Radix, SamplerFields, Scalar
from chainlab.schema.curves import CurveChoice


class ParseRequest(TypedDict):
    scalars: list[Scalar]
    radix: NotRequired[Radix]
    limbs: NotRequired[Limbs]


class ParsedScalar(TypedDict):
    decimal: str
    hex: str
    bits: int


class ParsedScalars(TypedDict):
    scalars: list[ParsedScalar]


class SampleRequest(SamplerFields, total=False):
    pairs: bool
    curve: CurveChoice
    first: NonNegativeInteger
    """The index of the first sample in the seed's sequence"""
    count: NonNegativeInteger
    """By default 1"""


class Samples(TypedDict):
    scalars: list[str | list[str]]
    """In decimal; with `pairs`, each is a list of two"""
