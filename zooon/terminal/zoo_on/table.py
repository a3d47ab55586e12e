"""The whole screen of Zoo On: the richest layout that fits the window."""

from rich.text import Text

from ...engine.core.message import Word
from ...engine.core.players import NAMELESS
from ...engine.zoo_on.cards import Card
from ...engine.zoo_on.options import LEVEL, TEAMS
from ...engine.zoo_on.scoring import anyone_at_goal
from ...engine.zoo_on.state import State
from ..drawing.blocks import (
    FRAME_HEIGHT,
    FRAME_WIDTH,
    NARROW,
    Block,
    beside,
    blank,
    cut,
    flow,
    lines,
    panel,
    spread,
    stacked,
    wrap,
)
from ..language import _, _n, say
from ..table.contract import Scene
from ..table.panels import log_block, log_height, question_height, question_panel
from .terms import project_progress, project_terms
from .wording import brief, colour, fits, styled
from .zoos import packed_zoo, score_line, summaries, trail, zoo_panel

HAND_ROWS = 6
CARD_WIDTH, NARROW_CARD, CARD_HEIGHT = 18, 16, 6
MENU_WIDTH = 44
ZOO_WIDTH = 40
# In a lower window the marketplace is always one line, so that the screen does not jump about.
ROOMY = 28


def draw(scene: Scene[State], width: int, height: int) -> Block:
    state = scene.view.state
    top = lines([_header(scene, width), trail(state, scene.seats, width)], width)
    projects, every_zoo = _projects(scene, width), _all_zoos(scene, width)
    least_log = min(log_height(scene.log, width, is_brief=True), 3)

    market, hand = _market_line(state, width), _hand_list(scene, width)

    def room_for_zoos(market: Block, hand: Block) -> int:
        return height - top.height - market.height - projects.height - least_log - hand.height

    cards = _hand_of_cards(scene, width)
    if cards and every_zoo.height <= room_for_zoos(market, cards):
        hand = cards
    piles = _market_cards(state, width) if height >= ROOMY else None
    if piles and every_zoo.height <= room_for_zoos(piles, hand):
        market = piles

    room = room_for_zoos(market, hand)
    zoos = every_zoo if every_zoo.height <= room else _beside_summaries(scene, width)
    if zoos is None or zoos.height > room:
        shared = _projects(scene, width, with_own=projects.height == 1)
        zoos, projects = _packed(scene, width, room + projects.height - shared.height), shared
    table = stacked(top, market, zoos, projects)
    log = log_block(scene.log, width, max(height - table.height - hand.height, min(least_log, 1)))
    return stacked(table, log, hand)


def _header(scene: Scene[State], width: int) -> Text:
    state, options = scene.view.state, scene.view.options
    labels = [options.mode, LEVEL.rung(options), TEAMS.name * TEAMS.is_on(options)]
    mode = " ".join(say(Word(label)) for label in labels if label)
    left = Text.assemble(
        " ", (_("Zoo On"), "bold"), f" · {mode} · ", _("round {round}", round=state.round)
    )
    if anyone_at_goal(state) and not scene.view.is_over:
        left.append(" · " + _("last round!"), "bold red")
    if state.setup.solo:
        cards = _n("{count} card left", "{count} cards left", len(state.deck))
        deck = Text(cards, "bold red" if len(state.deck) < 8 else "bold")
    else:
        deck = Text(_("deck {cards}", cards=len(state.deck)))
    enclosures = _("enclosures {cards}", cards=state.enclosures)
    return spread(left, Text.assemble(deck, (f" · {enclosures} ", "dim")), width)


def _market_line(state: State, width: int) -> Block:
    def parts(with_brief: bool) -> list[Text]:
        piles = [Text(" " + _("Market"), "dim")]
        for number, pile in enumerate(state.market, 1):
            text = Text.assemble((f"m{number} ", "bold"), styled(pile[0]) if pile else _("empty"))
            if with_brief and pile and pile[0].habitat:
                text.append(f" {brief(pile[0])}", "dim")
            piles.append(
                Text.assemble(text, (" " + _("+{cards} under", cards=len(pile) - 1), "dim"))
                if pile[1:]
                else text
            )
        return piles

    rows = flow(parts(True), width, "  ", 1)
    return lines(flow(parts(False), width, "  ", 1) if rows[1:] else rows, width)


def _card(card: Card, title: str, footer: Text, width: int) -> Block:
    inner = width - FRAME_WIDTH
    name = wrap(styled(card).plain, inner, f"bold {colour(card)}")
    rows = [*name, *wrap(brief(card), inner)][: CARD_HEIGHT - FRAME_HEIGHT - bool(footer)]
    rows += [Text()] * (CARD_HEIGHT - FRAME_HEIGHT - len(rows))
    if footer:
        rows[-1] = footer
    return panel(title, rows, width, CARD_HEIGHT, colour(card) or "dim")


def _market_cards(state: State, width: int) -> Block | None:
    if width < NARROW:
        return None
    cards = [
        _card(
            pile[0],
            _("Market m{pile}", pile=n),
            Text(_("{cards} under it", cards=len(pile) - 1) if pile[1:] else "", "dim"),
            CARD_WIDTH,
        )
        if pile
        else panel(_("Market m{pile}", pile=n), [Text(_("empty"), "dim")], CARD_WIDTH, CARD_HEIGHT)
        for n, pile in enumerate(state.market, 1)
    ]
    back = Text("░" * (CARD_WIDTH - FRAME_WIDTH), "dim")
    deck = panel(
        _("Deck {cards}", cards=len(state.deck)), [back] * (CARD_HEIGHT - FRAME_HEIGHT), CARD_WIDTH
    )
    return beside(deck, blank(1, 2), *cards)


def _zoo_order(scene: Scene[State]) -> list[int]:
    """The viewer's own first."""
    state, seat = scene.view.state, scene.view.seat
    own = state.setup.zoo_of(state.seat if seat is None else seat)
    return [(own + step) % len(state.zoos) for step in range(len(state.zoos))]


def _all_zoos(scene: Scene[State], width: int) -> Block:
    state, order = scene.view.state, _zoo_order(scene)
    across = max(1, min(len(order), width // ZOO_WIDTH))
    bands = []
    for at in range(0, len(order), across):
        zoos, each = order[at : at + across], width // across
        tallest = max(zoo_panel(state, scene.seats, zoo, each).height for zoo in zoos)
        bands.append(beside(*(zoo_panel(state, scene.seats, zoo, each, tallest) for zoo in zoos)))
    return stacked(*bands)


def _beside_summaries(scene: Scene[State], width: int) -> Block | None:
    """The viewer's zoo, and a line for each rival."""
    state, (own, *others) = scene.view.state, _zoo_order(scene)
    if width < NARROW or not others:
        return None
    left = width - width // 2
    mine = zoo_panel(state, scene.seats, own, left, len(others) + FRAME_HEIGHT)
    return beside(mine, summaries(state, scene.seats, others, width - left, mine.height))


def _packed(scene: Scene[State], width: int, height: int) -> Block:
    """The viewer's zoo in as few rows as will hold it. It may take a row from the log."""
    state, (own, *others) = scene.view.state, _zoo_order(scene)
    rivals = score_line(state, scene.seats, others, width)
    mine = packed_zoo(state, scene.seats, own, width, height - rivals.height - FRAME_HEIGHT + 1)
    if len(others) == 1:
        theirs = packed_zoo(state, scene.seats, others[0], width, height)
        rivals = theirs if mine.height + theirs.height <= height else rivals
    return stacked(rivals, mine)


def _projects(scene: Scene[State], width: int, with_own: bool = True) -> Block:
    state, zoo = scene.view.state, _zoo_order(scene)[0]
    own, shared = state.projects[zoo], state.shared_project
    parts = (
        [Text.assemble((f" {say(own)}", "bold"), f" ({project_terms(own)})")]
        if own and with_own
        else []
    )
    if shared:
        name = project_progress(shared, state.zoos[zoo])
        label, terms = (
            Text.assemble(" ", _("Shared:"), " ", (name, "bold")),
            f" ({project_terms(shared)})",
        )
        fits_a_line = label.cell_len + len(terms) <= width
        parts += [label + terms] if fits_a_line else [label, Text(terms)]
    return lines(flow(parts, width, " ·"), width)


def _hand_list(scene: Scene[State], width: int) -> Block:
    state, seat = scene.view.state, scene.view.seat
    if seat is None:
        return question_panel(scene.question, width, question_height(scene.question, width))
    hand_width = width if width < NARROW else min(width // 2 + 1, 56)
    hand, inner = state.hands[seat], hand_width - FRAME_WIDTH
    column = min(max((styled(card).cell_len for card in hand), default=0), 13)
    rows = []
    for card in hand:
        name = cut(styled(card), max(column, styled(card).cell_len), pad=True)
        row, place = Text.assemble(name, " ", (brief(card), "dim")), fits(state, seat, card)
        rows.append(spread(row, Text(place, "green"), inner) if place else row)
    tall = max(HAND_ROWS, len(rows)) + FRAME_HEIGHT
    held = panel(_hand_title(scene), rows, hand_width, tall)
    if width < NARROW:
        return stacked(held, question_panel(scene.question, width, tall))
    return beside(held, question_panel(scene.question, width - hand_width, tall))


def _hand_title(scene: Scene[State]) -> str:
    view = scene.view
    name = view.players[view.seat or 0]
    return (
        _("Your hand")
        if len(view.players) == 1 or name == NAMELESS
        else _("{player}'s hand", player=name)
    )


def _hand_of_cards(scene: Scene[State], width: int) -> Block | None:
    state, seat = scene.view.state, scene.view.seat
    if seat is None or not state.hands[seat]:
        return None
    hand = state.hands[seat]
    places = max(len(hand), HAND_ROWS)
    is_wide = width >= places * NARROW_CARD + MENU_WIDTH
    each = min(CARD_WIDTH, (width - MENU_WIDTH * is_wide) // places)
    if each < NARROW_CARD:
        return None
    title = lines([Text(), Text(f" {_hand_title(scene)}", "bold")], places * each)
    cards = stacked(
        title,
        beside(*(_card(card, "", Text(fits(state, seat, card), "green"), each) for card in hand)),
    )
    if is_wide:
        return beside(
            cards, question_panel(scene.question, min(width - cards.width, 60), cards.height)
        )
    return stacked(cards, question_panel(scene.question, cards.width, HAND_ROWS + FRAME_HEIGHT))
