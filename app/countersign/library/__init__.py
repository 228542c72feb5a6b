"""The guideline library: documents, their passages, and search. It holds no patient data."""
