"""A toy scheme, wholly outside the package. docs/adding-a-core.md walks through it."""
