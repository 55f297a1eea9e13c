"""Finding, comparing and pricing chains."""

from collections.abc import Iterable, Sequence
from typing import cast

from chainlab.core import DEFAULT_BUDGET, Budget, Cancel, ProgressCallback
from chainlab.library.arguments import (
    ChainArgument,
    CurveArgument,
    Method,
    ModelArgument,
    Options,
    Scalar,
    Scalars,
    describe_shared_parameters,
)
from chainlab.library.dispatch import call_core, encode_scalars, list_methods
from chainlab.library.functions import label_functions, parse_integers, run_function
from chainlab.request_parsing import read_method
lazy from chainlab.schema.chains import Comparison, LabelledChain, PricedChain, Result
lazy from chainlab.schema.common import Base, Radix, Retuning
lazy from chainlab.schema.models import (
    Evaluation,
    InputForm,
    Opening,
    TableChoice,
    Weights,
)


@describe_shared_parameters
def recode(
    scalars: Scalars,
    method: Method | None = None,
    options: Options | None = None,
    *,
    steps: bool | None = None,
    trace: bool | None = None,
    model: ModelArgument | None = None,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    table: TableChoice | None = None,
    radix: Radix | None = None,
    limbs: str | None = None,
    opening: Opening | None = None,
    evaluation: Evaluation | None = None,
    whole_group: bool | None = None,
    input: InputForm | None = None,
    modulus: Scalar | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
    on_progress: ProgressCallback | None = None,
) -> Result:
    """Returns one method's chain for a scalar or a pair, with its cost.

    Args:
        trace: Also list the search's events.
        on_progress: Called while `best` runs, with the completed fraction and the least cost.
    """
    return cast("Result", call_core("recode", locals()))


@describe_shared_parameters
def compare(
    scalars: Scalars,
    methods: Iterable[Method] | Method | None = None,
    *,
    chains: Iterable[LabelledChain] | None = None,
    retune: bool | Retuning | None = None,
    steps: bool | None = None,
    model: ModelArgument | None = None,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    table: TableChoice | None = None,
    radix: Radix | None = None,
    limbs: str | None = None,
    opening: Opening | None = None,
    evaluation: Evaluation | None = None,
    whole_group: bool | None = None,
    input: InputForm | None = None,
    modulus: Scalar | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> Comparison:
    """Returns several methods' chains, cheapest first.

    Args:
        methods: Each as the `method` of `recode`. By default every quick method that applies.
        chains: Your own chains to rank among them, each `{"chain": ..., "label": ...}`.
        retune: Choose each method's options afresh for this model.
    """
    arguments = locals()
    labelled_chains = list(chains or ())
    if methods is not None:
        methods = list_methods(methods)
        arguments["methods"] = [read_method(method) for method in methods if not callable(method)]
        if functions := label_functions(methods):
            integers = parse_integers(encode_scalars(scalars), arguments)
            labelled_chains += [
                {"label": label, "chain": run_function(function, integers)}
                for label, function in functions.items()
            ]
    return cast("Comparison", call_core("compare", arguments | {"chains": labelled_chains or None}))


@describe_shared_parameters
def price(
    scalars: Scalars,
    chain: ChainArgument,
    *,
    bases: Sequence[Base] | None = None,
    saving: bool | None = None,
    steps: bool | None = None,
    model: ModelArgument | None = None,
    weights: Weights | None = None,
    curve: CurveArgument | None = None,
    table: TableChoice | None = None,
    radix: Radix | None = None,
    limbs: str | None = None,
    opening: Opening | None = None,
    evaluation: Evaluation | None = None,
    whole_group: bool | None = None,
    input: InputForm | None = None,
    modulus: Scalar | None = None,
    budget: Budget = DEFAULT_BUDGET,
    cancel: Cancel | None = None,
) -> PricedChain:
    """Checks your chain against the scalars, and returns it with its cost.

    Args:
        saving: Whether to report what the cheapest quick method would save; by default True.
    """
    return cast("PricedChain", call_core("price", locals()))
