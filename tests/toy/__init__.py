"""A toy scheme, wholly outside the package. CONTRIBUTING.md walks through it."""
