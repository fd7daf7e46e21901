"""How a command is declared: with an example, a whole summary, and no option given twice."""

import inspect
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

import typer
from typer.core import TyperCommand

from ringsmith.errors import InputError

_Function = TypeVar("_Function", bound=Callable[..., Any])


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer would keep the last of a repeated option in silence."""
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter[Any](given).items():
            if times > 1 and not (option.is_flag or option.multiple):
                raise InputError(f"{' or '.join(option.opts)} is given more than once; keep one")
        return super().parse_args(ctx, args)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        """Lists the options without the Python types that Typer would show."""
        rows = [(each, each.get_help_record(ctx)) for each in self.get_params(ctx)]
        for kind in ("argument", "option"):
            shown = [(usage(e), row[1]) for e, row in rows if row and e.param_type_name == kind]
            if shown:
                with formatter.section(f"{kind.title()}s"):
                    formatter.write_dl(shown)


def command(app: typer.Typer, path: str, example: str) -> Callable[[_Function], _Function]:
    """`path` is all that a user types after `ringsmith`, and `example` may follow it."""

    def declared(function: _Function) -> _Function:
        summary = " ".join((inspect.getdoc(function) or "").partition("\n\n")[0].split())
        manual = {"short_help": summary, "epilog": as_epilog(f"{path} {example}")}
        return app.command(path.split()[-1], cls=_Command, **manual)(function)  # type: ignore[arg-type]

    return declared


def as_epilog(arguments: str) -> str:
    return f"\b\nExample:\n  ringsmith {arguments}"


def usage(parameter: Any) -> str:
    placeholder: str = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "argument":
        return placeholder
    choices = parameter.type_descriptor.choices
    value = "" if parameter.is_flag else "|".join(choices) if choices else placeholder
    return f"{', '.join(sorted(parameter.opts, key=len))} {value}".strip()


def counting(meaning: str, *names: str, metavar: str = "N") -> object:
    """An option for a size, an address or a counter, as imgtool takes them."""
    return typer.Option(*names, metavar=metavar, parser=_number, help=meaning)


def _number(text: str) -> int:
    try:
        return int(text, 16 if text.strip().lower().startswith("0x") else 10)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is no number, as in 4096 or 0x1000") from None
