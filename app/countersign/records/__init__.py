"""The encrypted store: reviews, feedback and the audit chain."""
