"""Cost models, their formulas, and the fields that select how a chain is priced."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired, Required, TypedDict

lazy from pydantic import Field

from chainlab.schema.common import Limbs, ModelId, NonNegativeNumber, OperationId, Radix, Scalar
from chainlab.schema.curves import CurveChoice, Point

type Price = Annotated[str | NonNegativeNumber, Field(examples=["11M+4S"])]
type Weights = Annotated[
    Mapping[str, NonNegativeNumber],
    Field(description="The cost in M of each field operation: M, S, I, A, Ma, Mb, Mc or Md"),
]
type FieldCounts = dict[str, float]
type ModelChoice = ModelId | ModelDefinition
type TableMode = Literal["auto", "projective", "affine", "free"]
type TableChoice = TableMode | FlatTable
type Evaluation = Literal["horner", "right-to-left"]
type InputForm = Literal["affine", "projective"]
type Opening = Literal["z1", "plain", "sums"]


class ModelDefinition(TypedDict, total=False):
    """A price list, or a built-in model with some of its prices or formulas replaced."""

    base: ModelId
    name: str
    summary: str
    source: str
    koblitz: bool
    exponentiation: bool
    """The group is a field's: `dbl` is a squaring and `add` a multiplication"""
    negation: bool
    """False forbids every step that negates an operand"""
    unit: str
    """What plain numbers count, such as ns"""
    weights: Weights
    operations: Mapping[OperationId, Price | None]
    formulas: Mapping[str, Any]
    """By operation: a formula's text or id, `{text, name, source}`, or a list of these"""
    system: str
    """The coordinate system of `formulas`"""
    assume: Mapping[str, int]
    """Fixes the curve constant `a`"""
    table: TableChoice
    """This and the following fields are defaults for the request's fields of the same names"""
    curve: CurveChoice
    opening: Opening
    evaluation: Evaluation
    whole_group: bool


class FlatTable(TypedDict):
    price: Price
    points: NotRequired[Literal["affine", "projective"]]
    """By default affine"""


class ModelRequest(TypedDict, total=False):
    model: ModelChoice
    """By default jacobian-3, or one that fits the curve"""
    weights: Weights
    curve: CurveChoice
    """A name, `{degree, mu}` for a Koblitz curve, or your own curve's parameters"""


class Pricing(ModelRequest, total=False):
    """The fields that every calculation takes."""

    table: TableChoice
    """How stored points are built and paid for; by default auto"""
    radix: Radix
    """How to read a scalar that has no prefix"""
    limbs: Limbs
    opening: Opening
    """How the first multiplication is priced; by default z1"""
    evaluation: Evaluation
    """right-to-left prices the chain from its least significant term"""
    whole_group: bool
    """Koblitz methods reduce modulo tau^d - 1, which holds outside the subgroup too"""
    input: InputForm
    """A projective P takes no mixed, `_z1` or co-Z step; by default affine"""
    modulus: Scalar
    """Of the field that an exponent is for; the verifier then exponentiates in it"""


class StalePrice(TypedDict):
    """A price that still derives from a formula that the user has replaced."""

    operation: str
    replaced: str


class ChosenFormula(TypedDict):
    id: str
    source: str | None
    temporaries: int
    own: bool


class ModelPrices(TypedDict):
    name: str
    summary: str | None
    source: str | None
    koblitz: bool
    exponentiation: bool
    negation: bool
    unit: str
    weights: dict[str, float]
    operations: dict[str, str]
    """Each operation's field operations, such as 11M+4S"""
    prices: dict[str, float]
    system: str | None
    """The coordinate system of its formulas; null for a bare price list"""
    formulas: dict[str, ChosenFormula]
    stale: list[StalePrice]


class Model(ModelPrices):
    id: str | None
    """Null for your own model"""


class FormulaCost(TypedDict):
    count: str
    price: float


class Formula(FormulaCost):
    operation: str
    id: str
    source: str | None
    assumes: list[str]
    text: str
    temporaries: int
    chosen: bool


class Formulas(TypedDict):
    system: str | None
    coordinates: str | None
    formulas: list[Formula]


class FormulaRequest(ModelRequest, total=False):
    text: Required[str]
    """Three-operand code as in the Explicit-Formulas Database, or lines of `name = expression`"""
    operation: OperationId
    """By default, recognised by what the formula computes"""
    system: str
    name: str


class CounterExample(TypedDict):
    field: str
    constants: dict[str, str]
    inputs: dict[str, str]
    expected: Point
    got: Point
    text: str


class FormulaDomain(TypedDict):
    system: str
    operation: str
    assumes: list[str]


class CheckedFormula(FormulaCost):
    correct: bool
    """In the request's `model`; without one, on some curves of its `system`, or of any system"""
    holds: list[FormulaDomain]
    """Where it is correct. If that includes the request's `model`, no other system is tried"""
    verdict: str
    """`holds` in words"""
    operation: str | None
    system: str
    assumes: list[str]
    trials: int
    field: FieldCounts
    temporaries: int
    written: dict[str, int]
    """The operations as the text writes them"""
    counter_example: NotRequired[CounterExample]
    previous: FormulaCost | None
    """The operation's cost in the request's model"""
    model: ModelDefinition | None
    """The request's model with this formula in it"""
    unusable: NotRequired[str]
    """Why `model` is null"""
    stale: list[StalePrice]


class MeasuredWeights(TypedDict):
    curve: str
    nanoseconds: dict[str, float]
    weights: dict[str, float]
