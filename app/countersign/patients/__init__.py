"""The Patient model, its readers and the critical-value gate. No language model."""
