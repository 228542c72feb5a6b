"""Reviews as files for use outside Countersign."""
