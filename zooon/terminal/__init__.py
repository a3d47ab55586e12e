"""The prompt, the screens and plain mode: events and views in, words and pictures out."""
