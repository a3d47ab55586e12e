"""The table as linear text, and the pages that look closer at it."""

from rich.console import RenderableType
from rich.text import Text

from ...engine.core.errors import ZooError
from ...engine.core.game import View
from ...engine.core.options import seat_of
from ...engine.core.text import counted, fold, listing
from ...engine.zoo_on.cards import Card
from ...engine.zoo_on.memory import recall
from ...engine.zoo_on.scoring import final_sum, standing
from ...engine.zoo_on.state import State
from ..table.contract import Page
from .faces import about, brief, fits, headline, project_progress, project_terms, stack_in_words


def _zoo_lines(state: State, zoo: int) -> list[str]:
    stacks, name = state.zoos[zoo], state.setup.zoo_name(zoo)
    facts = [counted(state.points(zoo), "point")]
    for label, project in (
        ("project", state.projects[zoo]),
        ("shared project", state.shared_project),
    ):
        if project:
            facts.append(f"{label} {project_progress(project, stacks)} ({project_terms(project)})")
    for seat in state.setup.owners(zoo):
        if state.skips[seat]:
            facts.append(f"{state.setup.players[seat]} loses {counted(state.skips[seat], 'turn')}")
    return [
        f"Zoo of {name}: {', '.join(facts)}.",
        *(
            f"  {name} {n}: {stack_in_words(s, state.setup.cards)}."
            for n, s in enumerate(stacks, 1)
        ),
    ]


def describe(view: View[State]) -> list[str]:
    state, seat = view.state, view.seat

    def in_words(card: Card) -> str:
        notes = [brief(card), fits(state, seat, card) if seat is not None else ""]
        return f"{headline(card)} ({', '.join(filter(None, notes))})"

    piles = [
        f"m{n} {in_words(pile[0]) if pile else 'empty'}" for n, pile in enumerate(state.market, 1)
    ]
    left = counted(len(state.deck), "card")
    table = [
        f"Round {state.round}. Goal {state.setup.goal}. {left} left in the deck.",
        *(line for zoo in range(len(state.zoos)) for line in _zoo_lines(state, zoo)),
        f"Marketplace: {'; '.join(piles)}.",
    ]
    if seat is not None:
        hand = "; ".join(map(in_words, state.hands[seat])) or "nothing"
        table.append(f"Hand of {view.players[seat]}: {hand}.")
    return table


def standings(view: View[State]) -> tuple[list[str], list[list[object]]]:
    state, rows = view.state, []
    for zoo in sorted(range(len(state.zoos)), key=lambda zoo: standing(state, zoo), reverse=True):
        (points, own, shared), (total, exhibits) = final_sum(state, zoo), standing(state, zoo)
        project = state.projects[zoo]
        sums = [points, f"{project or 'none'} +{own}", f"+{shared}"] if state.setup.advanced else []
        row: list[object] = [state.setup.zoo_name(zoo), *sums, total, exhibits]
        rows.append(row)
    shared_title = f"Shared {state.shared_project or 'project'}"
    columns = ["Zoo", "Project", shared_title] if state.setup.advanced else []
    return ["Player", *columns, "Total", "Exhibits"], rows


def _zoo_page(view: View[State], name: str) -> RenderableType:
    state = view.state
    if not name:
        seat = view.seat or 0
    elif fold(name) in (numbers := [f"p{n}" for n in range(1, len(view.players) + 1)]):
        seat = numbers.index(fold(name))
    else:
        starting = [player for player in view.players if fold(player).startswith(fold(name))]
        seat = seat_of(starting[0] if len(starting) == 1 else name, view.players)
    zoo = state.setup.zoo_of(seat)
    hands = [
        f"{view.players[s]}: {counted(len(state.hands[s]), 'card')} in hand."
        for s in state.setup.owners(zoo)
    ]
    return Text("\n".join([*_zoo_lines(state, zoo), *hands]))


def _look_page(view: View[State], where: str) -> RenderableType:
    state = view.state
    piles = {f"m{n}": pile for n, pile in enumerate(state.market, 1)}
    piles["deck"] = tuple(state.setup.cards.named[n] for n in recall(view.seat, view.events).top)
    if not state.setup.solo:
        piles["discard"] = state.discard
    if fold(where) not in piles:
        raise ZooError(f"Look at {listing(piles, 'or')}.")
    cards = [f"  {headline(card)}: {about(card)}" for card in piles[fold(where)]]
    title = "What you know of the deck" if fold(where) == "deck" else f"Pile {fold(where)}"
    return Text("\n".join([f"{title}, top first:", *(cards or ["  nothing"])]))


PAGES = {
    "zoo": Page("zoo NAME", "look at a zoo", _zoo_page),
    "look": Page("look m2", "look through a pile, or at what you scouted (look deck)", _look_page),
}
