"""Text and pictures of documents, with positions."""
