"""Short labels that describe a game in a list or a menu."""

from ....engine.core.message import Item, Message, Word, series, with_note
from ....engine.core.options import GameOptions, Switch
from ....engine.modes import MODES, house_rules, solo_difficulty
from ....files.saved_games import SavedGame
from ....files.saves import Record
from ...language import say


def option_labels(options: GameOptions) -> list[Item]:
    """Labels for the game's options within its mode: its level, switches and house rules."""
    labels: list[Item] = []
    if level := solo_difficulty(options):
        labels.append(Word(level))
    mode_options = MODES[options.mode].options
    labels += [
        each.label for each in mode_options if isinstance(each, Switch) and each.is_on(options)
    ]
    if house_rules(options):
        labels.append(Message("house rules"))
    return labels


def title(options: GameOptions) -> Message:
    labels = [MODES[options.mode].title, *option_labels(options)]
    match options.players:
        case one, other:
            labels.append(Message("{one} v {other}", one=one, other=other))
    return series(labels)


def daily_labels(record: Record) -> list[Item]:
    """Return a list that holds the date label of a daily deal. It is empty for other games."""
    return [Message("daily {day}", day=record.daily.isoformat())] if record.daily else []


def saved_at_text(saved: SavedGame) -> str:
    return f"{saved.saved_at:%Y-%m-%d %H:%M}"


def scores(record: Record) -> Message:
    return series(f"{say(player)} {points}" for player, points in record.game.scores.items())


def with_house_rules_note(text: Message, options: GameOptions, *extras: Message) -> Message:
    """`text`, followed by a note that lists any house rules and `extras`."""
    note_items: list[Item] = [*house_rules(options), *extras]
    return with_note(text, note_items) if note_items else text
