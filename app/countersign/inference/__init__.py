"""The model processes, decoding, and getting models onto the machine."""
