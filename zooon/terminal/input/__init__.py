"""Typed lines, completion, and the cursor."""
