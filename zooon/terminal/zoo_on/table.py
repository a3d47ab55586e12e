"""The whole screen of Zoo On: the richest layout that fits the window."""

from rich.text import Text

from ...engine.zoo_on.cards import Card
from ...engine.zoo_on.scoring import anyone_at_goal
from ...engine.zoo_on.state import State
from ..panels import log_block, log_height, question_height, question_panel
from ..screens import Scene
from ..widgets import (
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
from .faces import brief, colour, fits, project_progress, project_terms, styled
from .zoos import summaries, trail, zoo_panel

HAND_ROWS = 6
CARD_WIDTH, CARD_HEIGHT = 18, 6
ZOO_WIDTH = 40
# In a lower window the marketplace is always one line, so that the screen does not jump about.
ROOMY = 28


def draw(scene: Scene, width: int, height: int) -> Block:
    state: State = scene.view.state
    top = lines([_header(scene, width), trail(state, scene.seats, width)], width)
    notes = _projects(scene, width)
    least_log = min(log_height(scene.log, width), 2)
    every_zoo = _all_zoos(scene, width)

    hands = [_hand_of_cards(scene, width), _hand_list(scene, width)]
    markets = [_market_cards(state, width) if height >= ROOMY else None, _market_line(state, width)]
    layouts = [(m, h) for m in markets for h in hands if m and h]
    for market, bottom in layouts:
        spare = height - top.height - notes.height - market.height - bottom.height
        if every_zoo.height + min(log_height(scene.log, width), 4) <= spare:
            break
    zoos = (
        every_zoo
        if every_zoo.height + least_log <= spare
        else _own_zoo(scene, width, spare - least_log)
    )
    log = log_block(scene.log, width, max(spare - zoos.height, min(least_log, 1)))
    return stacked(top, market, zoos, notes, log, bottom)


def _header(scene: Scene, width: int) -> Text:
    state, options = scene.view.state, scene.view.options
    mode = " ".join(filter(None, (options.mode, options.level, "teams" * options.teams)))
    left = Text.assemble((" Zoo On", "bold"), f" · {mode} · round {state.round}")
    if anyone_at_goal(state) and not scene.view.is_over:
        left.append(" · last round!", "bold red")
    if state.setup.solo:
        deck = Text(f"{len(state.deck)} cards left", "bold red" if len(state.deck) < 8 else "bold")
    else:
        deck = Text(f"deck {len(state.deck)}")
    return spread(left, Text.assemble(deck, (f" · enclosures {state.enclosures} ", "dim")), width)


def _market_line(state: State, width: int) -> Block:
    def parts(with_brief: bool) -> list[Text]:
        piles = [Text(" Market", "dim")]
        for number, pile in enumerate(state.market, 1):
            text = Text.assemble((f"m{number} ", "bold"), styled(pile[0]) if pile else "empty")
            if with_brief and pile and pile[0].habitat:
                text.append(f" {brief(pile[0])}", "dim")
            piles.append(
                Text.assemble(text, (f" +{len(pile) - 1} under", "dim")) if pile[1:] else text
            )
        return piles

    rows = flow(parts(True), width, "  ", 1)
    return lines(flow(parts(False), width, "  ", 1) if rows[1:] else rows, width)


def _card(card: Card, title: str, footer: str, width: int) -> Block:
    inner = width - FRAME_WIDTH
    name = wrap(styled(card).plain, inner, f"bold {colour(card)}")
    rows = [*name, *wrap(brief(card), inner)][: CARD_HEIGHT - FRAME_HEIGHT - bool(footer)]
    rows += [Text()] * (CARD_HEIGHT - FRAME_HEIGHT - len(rows))
    if footer:
        rows[-1] = Text(footer, "green" if footer.startswith("fits") else "dim")
    return panel(title, rows, width, CARD_HEIGHT, colour(card) or "dim")


def _market_cards(state: State, width: int) -> Block | None:
    if width < NARROW:
        return None
    cards = [
        _card(pile[0], f"Market m{n}", f"{len(pile) - 1} under it" if pile[1:] else "", CARD_WIDTH)
        if pile
        else panel(f"Market m{n}", [Text("empty", "dim")], CARD_WIDTH, CARD_HEIGHT)
        for n, pile in enumerate(state.market, 1)
    ]
    back = Text("░" * (CARD_WIDTH - FRAME_WIDTH), "dim")
    deck = panel(f"Deck {len(state.deck)}", [back] * (CARD_HEIGHT - FRAME_HEIGHT), CARD_WIDTH)
    return beside(deck, blank(1, 2), *cards)


def _zoo_order(scene: Scene) -> list[int]:
    """The viewer's own first."""
    state, seat = scene.view.state, scene.view.seat
    own = state.setup.zoo_of(state.seat if seat is None else seat)
    return [(own + step) % len(state.zoos) for step in range(len(state.zoos))]


def _all_zoos(scene: Scene, width: int) -> Block:
    state, order = scene.view.state, _zoo_order(scene)
    across = max(1, min(len(order), width // ZOO_WIDTH))
    bands = []
    for at in range(0, len(order), across):
        zoos, each = order[at : at + across], width // across
        tallest = max(zoo_panel(state, scene.seats, zoo, each).height for zoo in zoos)
        bands.append(beside(*(zoo_panel(state, scene.seats, zoo, each, tallest) for zoo in zoos)))
    return stacked(*bands)


def _own_zoo(scene: Scene, width: int, height: int) -> Block:
    """The viewer's zoo, with a lone rival's beside it or else a line for each rival."""
    state, (own, *others) = scene.view.state, _zoo_order(scene)
    rows = max(height - FRAME_HEIGHT, 4)
    if width < NARROW or not others:
        rivals = summaries(state, scene.seats, others, width, 0) if others else blank(0)
        return stacked(rivals, zoo_panel(state, scene.seats, own, width, most_rows=rows))
    left, right = width - width // 2, width // 2

    def pair(tall: int) -> tuple[Block, Block]:
        mine = zoo_panel(state, scene.seats, own, left, tall, rows)
        if others[1:]:
            return mine, summaries(state, scene.seats, others, right, tall)
        return mine, zoo_panel(state, scene.seats, others[0], right, tall, rows)

    return beside(*pair(max(block.height for block in pair(0))))


def _projects(scene: Scene, width: int) -> Block:
    state, zoo = scene.view.state, _zoo_order(scene)[0]
    own, shared = state.projects[zoo], state.shared_project
    parts = [Text.assemble((f" {own}", "bold"), f" ({project_terms(own)})")] if own else []
    if shared:
        name = project_progress(shared, state.zoos[zoo])
        parts.append(Text.assemble(" Shared: ", (name, "bold"), f" ({project_terms(shared)})"))
    return lines(flow(parts, width, " ·"), width)


def _hand_list(scene: Scene, width: int) -> Block:
    state, seat = scene.view.state, scene.view.seat
    if seat is None:
        return question_panel(scene.box, width, question_height(scene.box, width))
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
        return stacked(held, question_panel(scene.box, width, tall))
    return beside(held, question_panel(scene.box, width - hand_width, tall))


def _hand_title(scene: Scene) -> str:
    view = scene.view
    name = view.players[view.seat or 0]
    return "Your hand" if len(view.players) == 1 else f"{name}'s hand"


def _hand_of_cards(scene: Scene, width: int) -> Block | None:
    state, seat = scene.view.state, scene.view.seat
    if seat is None or not state.hands[seat]:
        return None
    hand = state.hands[seat]
    each = min(CARD_WIDTH, width // max(len(hand), HAND_ROWS))
    if each < 16:
        return None
    cards = beside(*(_card(card, "", fits(state, seat, card), each) for card in hand))
    title = lines([Text(f" {_hand_title(scene)}", "bold")], width)
    return stacked(title, cards, question_panel(scene.box, min(width, HAND_ROWS * each), 10))
