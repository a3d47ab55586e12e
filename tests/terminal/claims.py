"""For each thing that the coach can claim, a check of it against the position, by the engine."""

from collections import Counter
from math import ceil

from zooon.bots.zoo_on.knowledge import knowledge_of
from zooon.engine.core.message import Message
from zooon.engine.zoo_on import turn
from zooon.engine.zoo_on.cards import ENCLOSURE, Card
from zooon.engine.zoo_on.exhibit import stack_of
from zooon.engine.zoo_on.market import most_turns_left
from zooon.terminal.zoo_on.words.cards import short_card_text

NEW_ENCLOSURE = "a new enclosure"


def sentences(message):
    """The whole sentences of a paragraph."""
    if message.template == "{first} {second}":
        return sentences(message.fields["first"]) + sentences(message.fields["second"])
    return [message]


def listed(item):
    """The things of a list or a sequence in a sentence, without their notes."""
    if isinstance(item, list):
        return [each for part in item for each in listed(part)]
    if not isinstance(item, Message):
        return [item]
    if item.template == NEW_ENCLOSURE:
        return [ENCLOSURE]
    return listed([value for key, value in item.fields.items() if key != "note"])


class Case:
    """A decision, the advised move and the other one, each played on what the player can see."""

    def __init__(self, game, advice):
        self.game, self.advice, self.view = game, advice, game.view(game.turn)
        self.now, self.unseen = knowledge_of(self.view)
        self.seat, self.own, self.cards = (
            self.now.seat,
            self.now.own_zoo_index,
            self.now.setup.cards,
        )
        self.after = self._after(advice.move)
        self.other = advice.other_move and self._after(advice.other_move)
        self.hand, self.zoo = self.after.hands[self.seat], self.after.zoos[self.own]

    def _after(self, move):
        state = self.now.copy()
        turn.apply(state, move)
        return state

    def gain(self, state, zoo=None):
        zoo = self.own if zoo is None else zoo
        return state.points(zoo) - self.now.points(zoo)

    def stack(self, label, state=None):
        return (state or self.after).zoos[self.own][label.fields["number"] - 1]

    def drawn(self, state):
        return state.hands[self.seat][-1]

    def in_sight(self, state):
        return [c for c in (*state.hands[self.seat], *tops(state)) if c.is_animal_or_bird]

    def ways(self, stack, animal):
        """Every run of cards that houses the animal on this stack."""
        if stack.takes(animal):
            return [()]
        layers = [
            c for c in self.cards.count_by_card if c.kind in ("habitat", "food") and stack.takes(c)
        ]
        return [(card, *way) for card in layers for way in self.ways(stack.add(card), animal)]

    def homes(self, state, animal):
        """The same on any stack of the zoo, or on a new one."""
        base = self.cards.card_by_name["aviary" if animal.kind == "bird" else "enclosure"]
        found = [way for stack in state.zoos[self.own] for way in self.ways(stack, animal)]
        return found + [(base, *way) for way in self.ways(stack_of(base), animal)]

    def lacks(self, state, way):
        return Counter(way) - Counter([*state.hands[self.seat], ENCLOSURE])

    def has_all_for(self, state, animal):
        return any(not self.lacks(state, way) for way in self.homes(state, animal))

    def turns_for(self, state, animal):
        return min(map(len, self.homes(state, animal))) + 1

    def is_needed(self, state, card, animal):
        return any(card in way for way in self.homes(state, animal))

    def could_live_in(self, *stacks):
        animals = (card for card in self.unseen if card.is_animal_or_bird)
        fitting = (card for card in animals if any(self.ways(stack, card) for stack in stacks))
        return ceil(sum(self.unseen[card] for card in fitting) - 1e-6)

    def wins_every_time(self):
        line = self.advice.sure_win_line
        if not line or not self.now.setup.solo:
            # Runs and exact chances are held to the engine in the tests of counting.
            return self.advice.chance == 1
        trials = [self.view.sample(seed) for seed in range(3)]
        return all([*map(trial.play, line)] and trial.winners for trial in trials)


def tops(state):
    return [pile[0] for pile in state.market if pile]


def has_room(zoo):
    return any(stack.wants == "habitat" for stack in zoo)


def plan_holds(case, plan, lacking=(), is_begun=False):
    """Its cards house its animal in so many turns, and all but the lacking are in hand."""
    *steps, animal = listed(plan.fields["steps"])
    if case.advice.sure_win_line:
        return sure_plan_holds(case, plan)
    state = case.now if is_begun else case.after
    hand = Counter([*case.hand, ENCLOSURE, *(steps[:1] if is_begun else ())])
    missing = [it for it in (*steps, animal) if not hand[it]]

    def is_meant(card, item):
        return card is item if isinstance(item, Card) else card.kind == item.name

    is_way = any(
        len(way) == len(steps) and all(map(is_meant, way, steps))
        for way in [*case.homes(state, animal), *trainer_ways(case, steps, animal)]
    )
    has_time = not state.setup.solo or plan.count <= most_turns_left(state)
    figures = plan.fields["points"], plan.count, len(missing)
    return is_way and has_time and figures == (animal.points, len(steps) + 1, len(lacking))


def trainer_ways(case, steps, animal):
    trainer = case.cards.card_by_name["trainer"]
    return (
        [(trainer, *way) for way in case.ways(stack_of(trainer), animal)]
        if trainer in steps
        else []
    )


def sure_plan_holds(case, plan):
    trial = case.view.sample(0)
    placed = [
        e.card for m in case.advice.sure_win_line for e in trial.play(m) if e.kind == "placed"
    ]
    named = [card.name for card in listed(plan.fields["steps"])]
    turns = trial.state.round - case.view.sample(0).state.round + 1
    figures = trial.state.points(0) - case.now.points(0), turns
    return [n for n in placed if n in named] == named and figures == (
        plan.fields["points"],
        plan.count,
    )


def served_plan_holds(case, lacking, plan):
    """A plan that an action serves begins with that action."""
    return plan_holds(case, plan, lacking, is_begun=case.advice.move.verb != "draw")


def is_waited_for(case, card):
    if card.is_animal_or_bird:
        return any(stack.takes(card) for stack in case.now.zoo)
    held = [each for each in case.now.hand if each.is_animal_or_bird]
    return card not in case.now.hand and any(case.is_needed(case.now, card, it) for it in held)


def waiting_holds(case, count, total):
    wanted = {card: n for card, n in case.unseen.items() if is_waited_for(case, card)}
    least = case.now.setup.goal - case.now.points(0) if len(case.now.deck) <= 4 else 1
    ready = sum(n for it, n in wanted.items() if it.is_animal_or_bird and it.points >= least)
    at_most = sum(wanted.values())
    return total == round(sum(case.unseen.values())) and ready - 1 < count < at_most + 1


def is_kept(case, card):
    return card in case.hand and card not in case.other.hands[case.seat]


def is_hurt_more(case, player, count):
    zoo = [*map(case.now.setup.zoo_name, range(case.now.setup.zoo_count))].index(player)
    return case.gain(case.after, zoo) == -count < case.gain(case.other, zoo)


def is_denied(case, card, player):
    zoo = case.now.zoos[case.now.setup.zoo_of(case.game.players.index(player))]
    is_gone = card in tops(case.other) and card not in tops(case.after)
    return is_gone and any(stack.takes(card) for stack in zoo)


def spares_the_deck(case):
    return len(case.after.deck) > len(case.other.deck) and all(case.after.market)


def fewest_lacks(case, state, animal):
    is_held = animal in state.hands[case.seat]
    return min(case.lacks(state, way).total() for way in case.homes(state, animal)) + (not is_held)


# By how a sentence's template begins. Each is given the case and the sentence's fields.
CHECKS = {
    "It wins the game": lambda c: c.after.phase == "over" and c.gain(c.after) > 0,
    "It wins for sure": lambda c, **_: c.wins_every_time(),
    "Your chance to win is": lambda c, best, **_: (
        0 < best < 1 and abs(best - c.advice.chance) <= 0.01
    ),
    "This game can no longer be won": lambda c: c.advice.chance == 0,
    "It keeps a win within reach": lambda c: c.advice.chance > c.advice.other_chance == 0,
    "It keeps the game going": lambda c: c.other.phase == "over" != c.after.phase,
    "It scores {count} point more": lambda c, count: (
        c.gain(c.after) - max(0, c.gain(c.other)) == count
    ),
    "It costs {player}": is_hurt_more,
    "It costs no turn": lambda c: c.after.decider == c.seat,
    "It keeps the {card} from": is_denied,
    "Your {animal} needs": lambda c, animal, card: (
        animal in c.hand and c.is_needed(c.now, card, animal)
    ),
    "The {card} can move in at once": lambda c, card: c.turns_for(c.after, card) == 1,
    "You have all that": lambda c, card: c.has_all_for(c.after, card),
    "It spares the deck": spares_the_deck,
    "Most of the unseen": lambda c, card: (
        2 * sum(n for it, n in c.unseen.items() if it.points < card.points) > sum(c.unseen.values())
    ),
    "It is a boost": lambda c, effect: effect == short_card_text(c.drawn(c.after)),
    "It fits your": lambda c, stack: c.stack(stack).takes(c.drawn(c.after)),
    "About {count} of": waiting_holds,
    "An enclosure can be built": lambda c: c.drawn(c.other) is ENCLOSURE and c.now.enclosures,
    "Nobody else can take": lambda c, card: c.now.setup.solo and card in tops(c.after),
    "The home of your": lambda c, animal: animal in c.hand and c.turns_for(c.after, animal) == 1,
    "You hold the same": lambda c, card: card in c.now.hand and card is c.drawn(c.other),
    "No animal in your hand or on top": lambda c, card: (
        not any(c.is_needed(c.now, card, animal) for animal in c.in_sight(c.other))
    ),
    "The {card} can no longer be housed": lambda c, card: (
        not c.has_all_for(c.other, card) or c.turns_for(c.other, card) > 1
    ),
    "For the {card} you would still need": lambda c, card, cards: (
        not any(it in c.other.hands[c.seat] for it in listed(cards))
    ),
    "It keeps the {card} for your": lambda c, card, animal: (
        is_kept(c, card) and (card.boost or c.is_needed(c.after, card, animal))
    ),
    "It keeps your {animal}, worth": lambda c, animal, points: (
        is_kept(c, animal) and points == animal.points
    ),
    "It keeps your {animal}, which": lambda c, animal: (
        is_kept(c, animal) and c.has_all_for(c.after, animal)
    ),
    "It keeps your {stack} open": lambda c, stack, animal: (
        c.ways(c.stack(stack), animal) and not c.ways(c.stack(stack, c.other), animal)
    ),
    "It leaves the {card} on top": lambda c, card, pile: (
        card in tops(c.after) and card not in tops(c.other)
    ),
    "Unlike the other move": lambda c, animal: (
        c.turns_for(c.after, animal) < c.turns_for(c.other, animal)
    ),
    "The {animal} lacks fewer": lambda c, animal, other: (
        fewest_lacks(c, c.after, animal) < fewest_lacks(c, c.other, other)
    ),
    "The {animal} is worth more": lambda c, animal, other: animal.points > other.points,
    "The {animal} can move in sooner": lambda c, animal, other: (
        c.turns_for(c.after, animal) < c.turns_for(c.other, other)
    ),
    "More unseen animals": lambda c, here, there: (
        [here, there]
        == [c.could_live_in(*(s for s in it.zoos[c.own] if s.habitat)) for it in (c.after, c.other)]
    ),
    "It keeps the {card} until": lambda c, card: (
        card in c.hand and c.advice.other_move.card == card.name
    ),
    "Otherwise you would have no": lambda c: has_room(c.zoo) and not has_room(c.other.zoos[c.own]),
    "You have an empty enclosure": lambda c: has_room(c.now.zoo),
    "It brings {count} new": lambda c, count: (
        sum(card.kind == "hidden" for card in c.hand) == count
    ),
    "It pays more": lambda c, points, fewer: c.after.projects[c.own].points == points > fewer,
    "It readies your": lambda c, stack, count: c.could_live_in(c.stack(stack)) == count,
    "The plan: {cards}, before": lambda c, cards: c.advice.chance == 1 and not c.now.setup.solo,
    "It is better by small things": lambda c: c.advice.chance > c.advice.other_chance,
}
# These are also given the cards that the next sentence says are still to get.
PLAN_CHECKS = {
    "The plan: {plan}": served_plan_holds,
    "After that": lambda c, lacking, plan: plan_holds(c, plan, lacking),
    "Ready in your hand": lambda c, lacking, plan: not lacking and plan_holds(c, plan),
}


def check(case, message):
    """Assert each sentence, and give the beginnings of their templates."""
    said = sentences(message)
    lacking = listed(said.pop().fields["cards"]) if said[-1].template.startswith("Still") else []
    met = set()
    for sentence in said:
        [start] = [it for it in CHECKS | PLAN_CHECKS if sentence.template.startswith(it)]
        if start in PLAN_CHECKS:
            is_true = PLAN_CHECKS[start](case, lacking, **sentence.fields)
        else:
            is_true = CHECKS[start](case, **sentence.fields)
        assert is_true, f"{sentence} {case.advice[:3]} {case.game.position()}"
        met.add(start)
    return met
