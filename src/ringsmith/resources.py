"""The files that ship with the package."""

import importlib
import pkgutil
from pathlib import Path
from typing import Any

import jinja2

_PACKAGE = Path(__file__).parent


def folder(name: str) -> Path:
    """`rtl`, `driver` or `systems`. A wheel has them in the package, and a checkout at its root."""
    return (_PACKAGE if (_PACKAGE / "rtl").is_dir() else _PACKAGE.parents[1]) / name


def declared(name: str, package: str, folder: Path, *, packages: bool) -> list[Any]:
    """The value `name` of each package in the folder, or else of each module, that has one."""
    inside = pkgutil.iter_modules([str(folder)])
    wanted = (each.name for each in inside if each.ispkg == packages)
    modules = [importlib.import_module(f"{package}.{each}") for each in wanted]
    return [getattr(module, name) for module in modules if hasattr(module, name)]


def templates(*directories: Path) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(directories),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
