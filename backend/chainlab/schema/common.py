"""Value types that many calls share."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

lazy from pydantic import Field

type JsonObject = dict[str, Any]
type NonNegativeInteger = Annotated[int, Field(ge=0)]
type PositiveInteger = Annotated[int, Field(ge=1)]
type NonNegativeNumber = Annotated[float, Field(ge=0)]
type Fraction = Annotated[float, Field(ge=0, le=1)]
type IntegerPair = Annotated[list[int], Field(min_length=2, max_length=2)]
type NumberPair = Annotated[list[float], Field(min_length=2, max_length=2)]
type BooleanPair = Annotated[list[bool], Field(min_length=2, max_length=2)]

# The OpenAPI document narrows these to the values and limits that the catalog lists.
type MethodId = str
type ModelId = str
type CurveId = str
type OperationId = str
type BitLength = int
type SampleCount = int
type MethodOptions = Mapping[str, OptionValue]

type OptionValue = bool | int | float | str | Sequence[int] | None
type Options = dict[str, OptionValue]
type Base = int | Literal["tau", "tau-bar"]
type Radix = Literal[2, 10, 16]
type Limbs = Annotated[
    str,
    Field(
        pattern=r"^[0-9]{1,2}[lb]e$",
        description="The word size in bits and the order of a scalar written as an array",
        examples=["64le", "8be"],
    ),
]
type Seed = Annotated[int, Field(ge=0, lt=2**53)]
type Sampling = Literal["uniform", "top-bit", "tau-adic"]
type Scalar = Annotated[
    str | int,
    Field(
        description="Decimal, 0x…, 0b…, bare hex, OpenSSL's bytes, an array or an expression",
        examples=["4965661367192848881", "0xd201000000010000", "2^127 - 1"],
    ),
]
type Scalars = Annotated[list[Scalar], Field(min_length=1, max_length=2)]
type SingleScalar = Annotated[list[Scalar], Field(min_length=1, max_length=1)]
type ScalarRows = list[Scalar | Scalars]


class EmptyRequest(TypedDict):
    pass


class MethodChoice(TypedDict, total=False):
    method: MethodId
    """By default optimal; tau-optimal on a Koblitz curve; best where the model has no negation"""
    options: MethodOptions


class Variant(TypedDict):
    """A method with some of its options."""

    method: str
    options: NotRequired[Options]


class ResolvedMethod(TypedDict):
    method: str
    options: Options
    """Every option, with the defaults filled in"""
    label: str


class SkippedMethod(Variant):
    reason: str


class SamplerFields(TypedDict, total=False):
    bits: BitLength
    seed: Seed
    sampling: Sampling
    """By default uniform"""


class Retuning(TypedDict, total=False):
    max_points: NonNegativeInteger
    """The cap on stored points, for every method; by default 7"""
    samples: PositiveInteger
    """How many separate scalars to tune on; by default 200"""
