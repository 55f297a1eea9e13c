"""The `chainlab` command."""

import gc
import importlib
import pkgutil
import sys

lazy import click
lazy from pydantic_core import to_json
lazy from rich.text import Text

import chainlab
from chainlab.cli import commands
from chainlab.errors import ChainlabError
lazy from chainlab.cli.output import error_console
lazy from chainlab.cli.signatures import Group

# Commands that are one call of the core, so that start-up is most of their time. The others load
# frameworks that may depend on the side effects of imports.
_SHORT_COMMANDS = {"compare", "export", "multiply", "parse", "price", "recode"}


def create_cli() -> click.Group:
    cli = Group(
        help=chainlab.__doc__,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    click.version_option(chainlab.__version__, message="chainlab %(version)s")(cli)
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        cli.include(importlib.import_module(module.name).app)
    return cli


def _report(error: ChainlabError) -> None:
    if "--json" in sys.argv:
        failure = {"field": error.field, "message": error.message}
        print(to_json(failure).decode(), file=sys.stderr)
    else:
        error_console.print(Text.assemble(("error: ", "bold red"), str(error)), soft_wrap=True)


def main() -> None:
    """Exits with 2 when the request is refused, and with 1 when the system fails it."""
    if _SHORT_COMMANDS.intersection(sys.argv[1:2]):
        sys.set_lazy_imports("all")
        gc.disable()
    try:
        create_cli()(prog_name="chainlab")
    except SystemExit as exit:
        # Click reports Ctrl-C as a failure, where shells expect 128 + SIGINT.
        sys.exit(130 if isinstance(exit.__context__, click.Abort) else exit.code)
    except ChainlabError as error:
        _report(error)
        sys.exit(2)
    except OSError as error:
        _report(ChainlabError(str(error.filename or ""), error.strerror or str(error)))
        sys.exit(1)
