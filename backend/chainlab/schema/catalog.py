"""The limits, methods, models, curves and named scalars that the core offers."""

from typing import Literal, NotRequired, TypedDict

from chainlab.schema.common import Options, OptionValue
from chainlab.schema.curves import CurveParameters
from chainlab.schema.models import ModelPrices


class Limits(TypedDict):
    scalar_bits: int
    expression_bits: int
    width: int
    request_bytes: int
    experiment_recodings: int
    queued_experiments: int
    seconds: int
    memory_bytes: int


class OptionSpecification(TypedDict):
    name: str
    type: Literal["integer", "integers", "number", "boolean", "choice"]
    minimum: NotRequired[float]
    maximum: NotRequired[float]
    choices: NotRequired[list[str]]
    default: OptionValue
    """Null where it is chosen automatically"""
    nullable: bool
    meaning: str


class MethodPreset(TypedDict):
    options: Options
    quick: bool
    scalars: list[int]


class Method(TypedDict):
    id: str
    name: str
    summary: str
    citation: str
    scalars: list[int]
    """How many scalars it takes: 1, 2 or either"""
    koblitz: bool
    exact: bool
    options: list[OptionSpecification]
    variants: list[MethodPreset]


class BuiltInModel(ModelPrices):
    id: str


class BuiltInCurve(CurveParameters):
    id: str


class Operation(TypedDict):
    id: str
    meaning: str
    listed: bool


class ChainCosts(TypedDict, total=False):
    published: float
    """The cost of the cheapest chain that we found published"""
    source: str
    """A key of the catalog's `sources`"""
    default: float
    """What `best` finds at its default effort"""
    effort_10: float


class PricedChainCosts(ChainCosts):
    prices: dict[str, float]


class NamedScalar(TypedDict):
    id: str
    name: str
    value: str
    chains: NotRequired[list[PricedChainCosts]]


class NamedExponent(ChainCosts):
    """An exponent of a field. Its costs count squarings and multiplications alike."""

    kind: Literal[
        "inverse", "inverse-square", "square-root", "inverse-square-root", "legendre", "cube-root"
    ]
    """What the power gives, or for some roots the power that their algorithm starts from"""
    formula: str
    """In terms of the modulus p"""
    value: str


class NamedField(TypedDict):
    id: str
    name: str
    modulus: str
    exponents: list[NamedExponent]


class Catalog(TypedDict):
    limits: Limits
    methods: list[Method]
    models: list[BuiltInModel]
    operations: list[Operation]
    curves: list[BuiltInCurve]
    scalars: list[NamedScalar]
    fields: list[NamedField]
    sources: dict[str, str]
