"""The coach: the engine behind HTTP, in processes of its own."""
