"""Finding, comparing and pricing chains."""

from typing import Annotated

import chainlab
from chainlab.cli import options
from chainlab.cli.signatures import Group, Option
from chainlab.core import DEFAULT_BUDGET, Budget
lazy from chainlab.cli.output import cost_text, print_json
lazy from chainlab.cli.results import print_ranking, print_result

app = Group("Chains")

Steps = Annotated[bool, Option("--steps", help="List every point operation in the JSON.")]


@app.register(context_settings=options.OPEN_ARGUMENTS)
def recode(
    scalars: options.Scalars,
    method: options.Method = None,
    option: options.MethodOptions = None,
    model: options.Model = None,
    weights: options.Weights = None,
    table: options.Table = None,
    curve: options.Curve = None,
    opening: options.Opening = None,
    evaluation: options.Evaluation = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    trace: Annotated[bool, Option("--trace", help="List the search's events in the JSON.")] = False,
    steps: Steps = False,
    seconds: options.Seconds = DEFAULT_BUDGET.seconds,
    mebibytes: options.Mebibytes = DEFAULT_BUDGET.mebibytes,
    as_json: options.AsJson = False,
) -> None:
    """Find one method's chain for a scalar or a pair, and price it."""
    scalars, chosen = options.split_arguments(scalars, option)
    result = chainlab.recode(
        scalars,
        method,
        chosen,
        **options.pricing(model, weights, table, curve, radix, opening, evaluation, limbs=limbs),
        trace=trace or None,
        steps=steps or None,
        budget=Budget(seconds, mebibytes),
    )
    (print_json if as_json else print_result)(result)


@app.register(context_settings=options.OPEN_ARGUMENTS)
def compare(
    scalars: options.Scalars,
    methods: options.Methods = None,
    model: options.Model = None,
    weights: options.Weights = None,
    table: options.Table = None,
    curve: options.Curve = None,
    opening: options.Opening = None,
    evaluation: options.Evaluation = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    retune: Annotated[
        bool, Option("--retune", help="Re-choose each method's options for this model.")
    ] = False,
    max_points: Annotated[
        int | None, Option(help="Retune under this cap on stored points.")
    ] = None,
    seconds: options.Seconds = DEFAULT_BUDGET.seconds,
    mebibytes: options.Mebibytes = DEFAULT_BUDGET.mebibytes,
    as_json: options.AsJson = False,
) -> None:
    """Rank methods under one price list; by default, every quick one that applies."""
    comparison = chainlab.compare(
        options.only_scalars(scalars),
        methods,
        retune=(retune or None) if max_points is None else {"max_points": max_points},
        **options.pricing(model, weights, table, curve, radix, opening, evaluation, limbs=limbs),
        budget=Budget(seconds, mebibytes),
    )
    (print_json if as_json else print_ranking)(comparison)


@app.register(context_settings=options.OPEN_ARGUMENTS)
def price(
    scalars: options.Scalars,
    chain: Annotated[str, Option(help=options.CHAIN_HELP)],
    model: options.Model = None,
    weights: options.Weights = None,
    table: options.Table = None,
    curve: options.Curve = None,
    opening: options.Opening = None,
    evaluation: options.Evaluation = None,
    radix: options.Radix = None,
    limbs: options.Limbs = None,
    steps: Steps = False,
    as_json: options.AsJson = False,
) -> None:
    """Check your own chain against its scalar, price it, and see what could be saved."""
    result = chainlab.price(
        options.only_scalars(scalars),
        options.read_chain(chain),
        **options.pricing(model, weights, table, curve, radix, opening, evaluation, limbs=limbs),
        steps=steps or None,
    )
    if as_json:
        return print_json(result)
    offer = None
    if saving := result.get("saving"):
        saved = cost_text(saving["saving"], result["unit"])
        offer = (
            f"{saved} with {saving['label']}"
            if saving["saving"] > 0
            else "none: no quick method is cheaper"
        )
    print_result(result, ("saving", offer))
