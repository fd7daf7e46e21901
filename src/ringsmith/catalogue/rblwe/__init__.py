"""The scheme `rblwe`."""

from ringsmith.catalogue.rblwe.declaration import SCHEME

__all__ = ["SCHEME"]
