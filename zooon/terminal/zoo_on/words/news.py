"""Short texts for deeds. They omit the acting player, whose marker is drawn beside them."""

from ....engine.core.event import Resigned
from ....engine.core.game import View
from ....engine.core.message import Counted, Item, Message, all_of, labelled, series, with_note
from ....engine.zoo_on import events
from ....engine.zoo_on.boosts.boost import BoostEvent, Sighting, stack_name_for_reader
from ....engine.zoo_on.boosts.hands import Traded
from ....engine.zoo_on.cards import MAINTENANCE, Card
from ....engine.zoo_on.state import Setup, State
from ...language import _, say
from ..presentation import Deed
from .cards import short_card_text


def deed_text(view: View[State], deed: Deed) -> str:
    """Describe a deed. In the text, "you" is the player who owns `view`."""
    setup, card = view.state.setup, deed.card
    match deed.events[0]:
        case events.Placed(seat=seat, stack=stack_number) if card:
            stacks = view.state.zoos[setup.zoo_of(seat)]
            return say(_placement_text(card, stacks[stack_number - 1].habitat))
        case events.Boosted(seat=seat) if card:
            return say(labelled(card, _effect_text(setup, deed, card, seat, view.seat)))
        case events.Took() if card:
            return _("Took the {card}", card=card)
        case events.Drew():
            return _("Drew a card")
        case events.Discarded():
            return _discard_text(setup, deed)
        case events.Kept(project=project_name):
            return say(labelled(_("Project"), setup.cards.projects[project_name]))
        case Resigned():
            return _("Gave up")
        case events.Covered():
            return _("Three alike: new cards in the marketplace")
        case events.Rebuilt():
            return _("The deck was shuffled anew")
    return _("Lost a turn")


def short_deed_text(view: View[State], deed: Deed) -> str:
    """The name of the card that was played, or the deed's full text if no card was played."""
    is_played = isinstance(deed.events[0], events.Placed | events.Boosted)
    return say(deed.card) if is_played and deed.card else deed_text(view, deed)


def score_changes_text(view: View[State], deed: Deed) -> str:
    """The score changes, such as `+6, you -6`. The acting player's change comes first."""
    setup = view.state.setup
    parts: list[Item] = []
    for zoo_index, change in enumerate(deed.score_changes):
        if not change:
            continue
        if deed.seat in setup.owners(zoo_index):
            parts.insert(0, f"{change:+}")
        elif view.seat in setup.owners(zoo_index):
            parts.append(Message("you {change:+}", change=change))
        else:
            parts.append(
                Message("{player} {change:+}", player=setup.zoo_name(zoo_index), change=change)
            )
    return say(series(parts))


def _placement_text(card: Card, habitat: Card | None) -> Item:
    if card.is_animal_or_bird:
        return Message("The {card} moves in", card=card)
    if card.kind == "food" and habitat:
        return Message("{food} for the {habitat}", food=card, habitat=habitat)
    return card


def _discard_text(setup: Setup, deed: Deed) -> str:
    """Describe a deed that begins with a discard: a Build, a solo Discard or a Refresh."""
    if deed.is_build:
        return _("Built an enclosure")
    if setup.solo and deed.card:
        return _("Discarded the {card}", card=deed.card)
    count = sum(isinstance(event, events.Discarded) for event in deed.events)
    return say(Counted("Changed a card", "Changed {count} cards", count))


def _effect_text(setup: Setup, deed: Deed, boost: Card, actor: int, viewer: int | None) -> Item:
    """Name the cards, stack or player that a boost affected, or else say what the boost does.

    The text is derived from the boost's events, so a new boost needs no code here.
    """
    effects = [event for event in deed.events if isinstance(event, BoostEvent)]
    match effects[-1] if effects else None:
        case Traded(other=victim, gave=tuple(actor_gave), took=tuple(actor_took)) if (
            victim == viewer
        ):
            lost, got = _card_list_text(setup, actor_took), _card_list_text(setup, actor_gave)
            return Message("you lose {lost}, and get {got}", lost=lost, got=got)
        case BoostEvent(affected_cards=[first_affected, second_affected]):
            swap_text = f"{say(_card_with_owner(setup, first_affected, actor, viewer))} ⇄ "
            swap_text += say(_card_with_owner(setup, second_affected, actor, viewer))
            # Swapping two cards of the same name looks pointless, so the text gives the reason.
            have_same_name = first_affected.card == second_affected.card
            is_only_for_extra_turn = deed.gives_another_turn and have_same_name
            return (
                with_note(swap_text, Message("for another turn"))
                if is_only_for_extra_turn
                else swap_text
            )
        case BoostEvent(affected_cards=[affected]):
            return _card_with_owner(setup, affected, actor, viewer)
        case BoostEvent() as effect if places := effect.changed_places(setup):
            zoo_index, stack_number = places[0]
            return stack_name_for_reader(
                setup, zoo_index or 0, stack_number, is_aviary=False, actor=actor, reader=viewer
            )
        case BoostEvent() if deed.victims:
            return _effect_on_player_text(setup, boost, deed.victims[0], viewer)
    return short_card_text(boost)


def _effect_on_player_text(setup: Setup, boost: Card, victim: int, viewer: int | None) -> Message:
    name = setup.players[victim]
    if boost is MAINTENANCE:
        if victim == viewer:
            return Message("you lose a turn")
        return Message("{player} loses a turn", player=name)
    return Message("your hand") if victim == viewer else Message("{player}'s hand", player=name)


def _card_with_owner(setup: Setup, affected: Sighting, actor: int, viewer: int | None) -> Item:
    """Name an affected card. If an opponent of `actor` owns it, name the owner: "Ben's Lion"."""
    card = setup.cards.card_by_name[affected.card]
    # A card in the marketplace has no zoo.
    if affected.zoo is None or actor in setup.owners(affected.zoo):
        return card
    if viewer in setup.owners(affected.zoo):
        return Message("your {card}", card=card)
    return Message("{player}'s {card}", player=setup.zoo_name(affected.zoo), card=card)


def _card_list_text(setup: Setup, names: tuple[str, ...]) -> Message:
    return all_of(setup.cards.card_by_name[name] for name in names) if names else Message("nothing")
