"""Holding a user's own multiplier to the contract, and a template to start one from."""

from ringsmith.check.findings import Finding, check, write_template

__all__ = ["Finding", "check", "write_template"]
