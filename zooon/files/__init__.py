"""Everything that reads or writes files. Begin with `disk`, then `saves` or `checks`.

disk                              reading and writing safely, with errors that name the file
saves, saved_games                the save format, and finding the saves
autosave, game_lock, deleting     saving the game being played, locking a save, and deleting a save
results, player_statistics        the log of game results, and each player's statistics
seen_deals, reviews               which deals have been played, and what game reviews found
card_sets, chosen_set             loading cards or tiles, and the card set chosen for new games
checks, check_events              running one rule check
check_files, checks_from_games    finding checks in files, and writing a check from a real game
puzzles, puzzle_progress          reading puzzles, and remembering which are solved
toml_blocks, toml_lines           splitting TOML into `[[blocks]]`, and finding a value's line
settings, last_lineup             display settings, and the most recent game set-up
catalogues                        the compiled translations
"""
