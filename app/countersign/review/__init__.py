"""A review, its steps, the runner and the tools."""
