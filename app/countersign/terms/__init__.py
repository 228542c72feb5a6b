"""Clinical vocabulary: analytes and their units, medicines, findings."""
