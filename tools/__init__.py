"""Programs for zooon's maintainers. None of them is shipped.

translations   `python -m tools.translations` updates the catalogues, and says what is left to do
messages       the texts that a catalogue has to translate
miner/         `python -m tools.miner` finds the course's harder puzzles
wine.sh        plays and tests with Windows Python, under Wine
"""
