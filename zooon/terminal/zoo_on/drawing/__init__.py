"""How the table of Zoo On looks."""
