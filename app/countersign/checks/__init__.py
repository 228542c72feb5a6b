"""Whether a draft agrees with its facts, and a review with its trace."""
