"""Formulas that any skill can call. They run in the sandbox, and the app never imports them."""
