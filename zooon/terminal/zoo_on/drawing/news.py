"""Draws the news: a short list of recent deeds."""

from collections.abc import Iterator, Sequence

from ....engine.zoo_on import events
from ....engine.zoo_on.state import State
from ...drawing.look import alarm_style
from ...drawing.sprite import Span, Sprite
from ...language import _
from ...table.log import note_in_words
from ...table.news import NewsItem, news_panel
from ...table.scene import Scene
from ...table.seats import marker
from ..presentation import Deed
from ..words.news import deed_text, score_changes_text, short_deed_text
from .art import Art


def news_sprite(
    scene: Scene[State], deeds: Sequence[Deed], width: int, height: int, art: Art
) -> Sprite:
    return news_panel(tuple(_news_items(scene, deeds, art)), width, height)


def _news_items(scene: Scene[State], deeds: Sequence[Deed], art: Art) -> Iterator[NewsItem]:
    view, look = scene.view, scene.look

    def marker_of(seat: int | None) -> Span:
        if seat is None:
            return Span("")
        return marker(scene.occupants, view.state.setup.zoo_of(seat), look)

    for deed in deeds:
        emoji, fallback_symbol = emoji_and_fallback_symbol(deed, art)
        full_text = f"{emoji} {deed_text(view, deed)}".strip()
        short_text = f"{emoji} {short_deed_text(view, deed)}".strip()
        is_viewer_harmed = view.seat in deed.victims
        yield NewsItem(
            marker_of(deed.seat),
            texts=(full_text, short_text, fallback_symbol),
            score_changes_text=score_changes_text(view, deed),
            alarm_style=alarm_style(look) if is_viewer_harmed else "",
            is_minor=deed.is_minor,
        )
        if deed.begins_last_round:
            text = f"🏁 {_('Last round!')}"
            yield NewsItem(
                marker_of(deed.seat), texts=(text, text, "🏁"), alarm_style=alarm_style(look)
            )
    for note in scene.notes:
        if note.kind == "undo":
            text = note_in_words(view, note)
            yield NewsItem(marker_of(note.seat), texts=(text, text, "←"))


def deed_emoji(deed: Deed, art: Art) -> str:
    emoji, _fallback_symbol = emoji_and_fallback_symbol(deed, art)
    return emoji


def emoji_and_fallback_symbol(deed: Deed, art: Art) -> tuple[str, str]:
    """Return the emoji to show beside the deed's sentence, and a fallback symbol.

    The symbol, such as `📋`, replaces the sentence when there is no room for a sentence.
    """
    first_event = deed.events[0]
    if deed.card and not deed.is_refresh_or_solo_discard:
        return art.emoji(deed.card), art.emoji_or_abbreviation(deed.card)
    is_project_choice = isinstance(first_event, events.Kept)
    is_automatic = deed.seat is None
    if is_project_choice:
        fallback_symbol = "📋"
    elif isinstance(first_event, events.Discarded) or is_automatic:
        fallback_symbol = "🔄"
    else:
        return "", "×"
    emoji = fallback_symbol if art.look.has_emoji else ""
    return emoji, fallback_symbol
