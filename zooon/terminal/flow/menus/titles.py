"""Short labels that describe a game in a list or a menu."""

from ....engine.core.message import Item, Message, Word, series, with_note
from ....engine.core.options import GameOptions, Switch
from ....engine.modes import MODES, describe_house_rules, solo_difficulty
from ....files.saved_games import SavedGame
from ....files.saves import Record
from ...language import say


def option_labels(options: GameOptions) -> list[Item]:
    """Labels that distinguish games of the same mode, such as "expert" or "house rules"."""
    labels: list[Item] = []
    if difficulty := solo_difficulty(options):
        labels.append(Word(difficulty))
    mode_options = MODES[options.mode].options
    labels += [
        option.label
        for option in mode_options
        if isinstance(option, Switch) and option.is_on(options)
    ]
    if describe_house_rules(options):
        labels.append(Message("house rules"))
    return labels


def title(options: GameOptions) -> Message:
    """The game's mode and options, and the players' names if there are exactly two players."""
    labels = [MODES[options.mode].title, *option_labels(options)]
    match options.players:
        case one, other:
            labels.append(Message("{one} v {other}", one=one, other=other))
    return series(labels)


def daily_labels(record: Record) -> list[Item]:
    """One label with the date if the game is a daily deal, or no labels for any other game."""
    return [Message("daily {day}", day=record.daily.isoformat())] if record.daily else []


def saved_at_text(saved_game: SavedGame) -> str:
    return f"{saved_game.saved_at:%Y-%m-%d %H:%M}"


def scores_label(record: Record) -> Message:
    """Each player's name and score, such as `Ann 42, Ben 38`."""
    return series(f"{say(player)} {points}" for player, points in record.game.scores.items())


def with_house_rules_note(text: Message, options: GameOptions, *extra_labels: Message) -> Message:
    """`text`, followed in brackets by any house rules and `extra_labels`."""
    labels: list[Item] = [*describe_house_rules(options), *extra_labels]
    return with_note(text, labels) if labels else text
