"""Builds Click commands from annotated functions.

Typer does the same, but imports pydantic on every run, which takes longer than all the rest.
"""

import inspect
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, override

import click

_PATH_SETTINGS = ("exists", "file_okay", "dir_okay", "allow_dash")


class Option:
    """Annotates a parameter. `section` groups it in the help, and the rest is as in Click, along
    with the settings of its type: `min`, `max` and those of `click.Path`."""

    def __init__(self, *flags: str, section: str = "Options", **settings: Any) -> None:
        self.flags, self.section, self.settings = flags, section, settings


class Argument(Option):
    def __init__(self, help: str, **settings: Any) -> None:
        super().__init__(section="Arguments", **settings)
        self.help = help


def _create_type(annotation: type, settings: dict[str, Any]) -> Any:
    """Removes from `settings` those that belong to the type."""
    if annotation is Path:
        checks = {name: settings.pop(name) for name in _PATH_SETTINGS if name in settings}
        return click.Path(path_type=Path, readable=False, **checks)
    if issubclass(annotation, Enum):
        return click.Choice(annotation)
    if "min" in settings:
        create_range = click.IntRange if annotation is int else click.FloatRange
        return create_range(settings.pop("min"), settings.pop("max", None))
    return annotation


def _create_parameter(parameter: inspect.Parameter) -> click.Parameter:
    annotation, marker = get_args(parameter.annotation)
    if get_origin(annotation) is UnionType:
        (annotation,) = set(get_args(annotation)) - {NoneType}
    is_list = get_origin(annotation) is list
    settings = dict(marker.settings)
    settings["type"] = _create_type(get_args(annotation)[0] if is_list else annotation, settings)
    settings["required"] = parameter.default is parameter.empty
    if not settings["required"] and parameter.default is not None:
        settings["default"] = parameter.default
    if is_list:
        settings["callback"] = lambda _context, _parameter, values: list(values) or None
    if isinstance(marker, Argument):
        settings.pop("show_default", None)
        return click.Argument([parameter.name], nargs=-1 if is_list else 1, **settings)
    name = parameter.name.replace("_", "-")
    flags = marker.flags or [f"--{name}/--no-{name}" if annotation is bool else f"--{name}"]
    settings.setdefault("show_default", True)
    if annotation is bool:
        settings["is_flag"] = True
    return click.Option([*flags, parameter.name], multiple=is_list, show_envvar=True, **settings)


def _write_sections(
    formatter: click.HelpFormatter, rows: list[tuple[str, tuple[str, str]]]
) -> None:
    for title in dict.fromkeys(section for section, _ in rows):
        with formatter.section(title):
            formatter.write_dl([row for section, row in rows if section == title])


class _Command(click.Command):
    def __init__(self, name: str, function: Callable[..., None], **settings: Any) -> None:
        parameters = inspect.signature(function).parameters
        self._markers = {key: get_args(each.annotation)[1] for key, each in parameters.items()}
        click_parameters = list(map(_create_parameter, parameters.values()))
        super().__init__(
            name, callback=function, params=click_parameters, help=function.__doc__, **settings
        )

    @override
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = []
        for parameter in self.get_params(ctx):
            marker = self._markers.get(parameter.name or "", Option())
            if isinstance(marker, Argument):
                default = marker.settings.get("show_default")
                text = f"{marker.help}  [default: {default}]" if default else marker.help
                rows.append((marker.section, (parameter.human_readable_name, text)))
            elif row := parameter.get_help_record(ctx):
                rows.append((marker.section, row))
        _write_sections(formatter, rows)


class Group(click.Group):
    """Builds a registered command only when it is run or described."""

    def __init__(self, section: str = "Commands", **settings: Any) -> None:
        super().__init__(**settings)
        self.section = section
        self._factories: dict[str, tuple[str, Callable[[], click.Command]]] = {}

    def register[Function: Callable[..., None]](
        self, name: str | None = None, **settings: Any
    ) -> Callable[[Function], Function]:
        """Decorates a function whose parameters are annotated with `Option` or `Argument`."""

        def decorate(function: Function) -> Function:
            key = name or function.__name__
            self._factories[key] = self.section, lambda: _Command(key, function, **settings)
            return function

        return decorate

    def register_group(self, name: str, group: Group) -> None:
        self._factories[name] = self.section, lambda: group

    def include(self, other: Group) -> None:
        """Adds the commands of `other`, under its section of the help."""
        self._factories |= other._factories

    @override
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._factories)

    @override
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self._factories[cmd_name][1]() if cmd_name in self._factories else None

    @override
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows = [
            (section, (name, create().get_short_help_str(limit=200)))
            for name, (section, create) in self._factories.items()
        ]
        _write_sections(formatter, rows)
