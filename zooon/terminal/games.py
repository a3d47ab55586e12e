"""The one table from a game to its screens."""

from . import new_york, zoo_on

SCREENS = {"zoo-on": zoo_on.SCREENS, "new-york": new_york.SCREENS}
