"""The reference pages that follow from the command line, the catalogue and the driver's headers."""

import contextlib
import itertools
import re
from collections import Counter

import typer

from doc_tables import ROOT
from ringsmith.catalogue.names import parse, resolve
from ringsmith.catalogue.registry import MULTIPLIERS, SCHEMES, UNITS
from ringsmith.cli import entry  # noqa: F401  It declares the commands.
from ringsmith.cli.app import CORE_HELP, app
from ringsmith.cli.declaring import usage
from ringsmith.cores import list_cores
from ringsmith.errors import InputError

_HEADERS = ("ringsmith.h", "ringsmith_operations.h", "ringsmith_images.h")
_CALLS = re.compile(r"(?m)((?:^//.*\n)*)((?:^\w+ ringsmith_\w+\([^;]*;\n)+)")
_DASH = re.compile(r"; - (is standard (in|out)put|prints it)")


def derived():
    pages = {"commands": _commands(), "parameters": _parameters(), "c-api": _calls()}
    return {ROOT / f"docs/reference/{name}.md": text for name, text in pages.items()}


def _page(title, source, parts):
    return (
        "\n\n".join([f"# {title}", f"`make tables` writes this page from {source}", *parts]) + "\n"
    )


def every_command(command, *path):
    """Each command and each group of them, with the words that name it."""
    yield path, command
    for name, each in sorted(getattr(command, "commands", {}).items()):
        yield from every_command(each, *path, name)


def _help(parameter):
    return _DASH.sub("", (parameter.help or "").replace(CORE_HELP, "")).strip()


def _explained(parameter):
    return f"- `{usage(parameter)}`: {_help(parameter)}"


def _usual_meanings(parameters):
    """Of the options that several commands share, and most of those with one meaning."""
    takers = Counter(each.opts[0] for each in parameters)
    meanings = Counter((each.opts[0], _explained(each)) for each in parameters if _help(each))
    return [line for (name, line), count in meanings.items() if count > max(1, takers[name] / 2)]


def _commands():
    every = every_command(typer.main.get_command(app))
    leaves = {path: each for path, each in every if not hasattr(each, "commands")}
    shared = _usual_meanings([each for command in leaves.values() for each in command.params])
    parts = ["These have this meaning where a command gives no other:", "\n".join(shared)]
    for path, command in leaves.items():
        shown = [each for each in command.params if not getattr(each, "hidden", False)]
        own = [each for each in shown if _help(each) and _explained(each) not in shared]
        others = [e.opts[0] for e in shown if e not in own and e.param_type_name == "option"]
        arguments = [usage(each) for each in shown if each.param_type_name == "argument"]
        options = [*map(_explained, own), *([f"- `{'`, `'.join(others)}`"] if others else [])]
        parts += [" ".join(["##", *path, *arguments]), " ".join(command.help.split())]
        parts += ["\n".join(options)] if options else []
    source = (
        "each command's `--help`. [Files](files.md) has the formats, limits and exit statuses, and "
        "says where `-` may stand for a file."
    )
    return _page("Commands", source, parts)


def _choices(name):
    """For each parameter, all that it allows under some values of one or two others."""
    (listing,) = list_cores(name)
    found = {each.name: dict.fromkeys(each.choices) for each in listing.parameters}
    settings = [f"{p.name}={choice}" for p in listing.parameters for choice in p.choices]
    for keys in itertools.chain(settings, map(",".join, itertools.combinations(settings, 2))):
        with contextlib.suppress(InputError):
            for each in list_cores(f"{name}:{keys}")[0].parameters:
                found[each.name] |= dict.fromkeys(each.choices)
    return found


def _listed(choices, default):
    numbers = sorted(each for each in choices if isinstance(each, int))
    if len(numbers) > 4 and numbers == [numbers[0] << at for at in range(len(numbers))]:
        return f"{numbers[0]} to {numbers[-1]}, **{default}**"
    ordered = [*(each for each in choices if isinstance(each, str)), *numbers]
    return ", ".join(f"**{each}**" if each == default else str(each) for each in ordered)


def _parameters():
    parts, explained = [], set()
    for name in {**SCHEMES, **MULTIPLIERS, **UNITS}:
        (listing,), choices = list_cores(name), _choices(name)
        lines, resolved = [], resolve(name).values
        for each in listing.parameters:
            values = dict(_keys_of_presets(listing)) if each.name == "preset" else {}
            meaning = "; ".join(f"{key} has `{text}`" for key, text in values.items() if text)
            default = each.default if each.name == "mac" else resolved.get(each.name, each.default)
            allowed = _listed(choices[each.name], default)
            said = each.name, meaning or each.summary
            lines += [f"- `{each.name}` ({allowed}){'' if said in explained else f': {said[1]}'}"]
            explained.add(said)
        parts += [f"## {name}", "\n".join(lines)]
    source = (
        "the catalogue. A default is bold, a range is of powers of two, and a key with no text "
        "is explained further up. A choice may depend on [other keys](files.md#naming-a-core), "
        "as `ringsmith list fir:n=64` shows."
    )
    return _page("Parameters", source, parts)


def _keys_of_presets(listing):
    """Those in which each differs from the default."""
    usual = parse(listing.core)[1].items()
    for preset, name in listing.presets.items():
        yield preset, ",".join("=".join(e) for e in parse(name)[1].items() if e not in usual)


def _calls():
    parts = []
    for name in _HEADERS:
        lines = []
        for comment, declared in _CALLS.findall((ROOT / "driver" / name).read_text()):
            calls = ", ".join(f"`{each}`" for each in re.findall(r"(ringsmith_\w+)\(", declared))
            said = " ".join(comment.partition("\n//\n//  ")[0].replace("//", "").split())
            lines += [f"- {calls}{said and ': '}{said}"]
        parts += [f"## [{name}](../../driver/{name})", "\n".join(lines)]
    source = (
        "the driver's headers, which have each call's arguments, the hooks and the error codes. "
        "[Firmware](../guides/firmware.md) shows them in use."
    )
    return _page("The C API", source, parts)
