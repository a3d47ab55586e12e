"""The two ways to play. Each is a `Front`, as ../flow/front.py describes it.

full_screen  a drawn table, controlled by keys and the mouse, built on prompt_toolkit
plain        linear text, for screen readers, pipes and terminals that cannot do more
signals      how the full screen is stopped and suspended
"""
