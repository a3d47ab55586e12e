"""For those who work on zooon."""
