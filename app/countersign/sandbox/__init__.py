"""Runs workflows and formulas where they can reach nothing but what they are handed."""
