"""Countersign: clinical drafts by a local model, in steps that a clinician checks and signs."""
