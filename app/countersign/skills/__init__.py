"""Finding and loading skill folders and their policy."""
