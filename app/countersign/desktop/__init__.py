"""The window. It holds no clinical logic, and never waits for the workspace."""
