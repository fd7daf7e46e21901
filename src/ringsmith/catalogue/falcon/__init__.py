"""The scheme `falcon`."""

from ringsmith.catalogue.falcon.declaration import SCHEME

__all__ = ["SCHEME"]
