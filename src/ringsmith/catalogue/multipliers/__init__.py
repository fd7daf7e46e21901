"""The multipliers: ours, and our builds of the papers'."""
