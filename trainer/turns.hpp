// The deck, the marketplace, and moving play on to the next decision.
#pragma once
#include "exhibits.hpp"

constexpr int HAND_SIZE = 5, IDLE_TURNS_EACH = 20;

inline void shuffle_by_seed(State &state, Card *cards, int count) {
    Rng rng{state.seed};
    std::sort(cards, cards + count);
    rng.shuffle(cards, count);
    state.seed = rng.state;
}

// The cards that a new deck would be made of: the discards, and all under the top of each pile.
inline Pile spent(const State &state) {
    Pile cards = state.discard;
    for (const Pile &pile : state.market)
        for (int at = 0; at < pile.size - 1; at++) cards.add(pile[at]);
    return cards;
}

inline bool can_deal(const State &state) {
    if (state.deck.size || state.setup->solo) return state.deck.size > 0;
    Pile cards = spent(state);
    return cards.count(state.setup->of_category[ENCLOSURE]) < cards.size;
}

inline void rebuild_if_empty(State &state) {
    if (state.deck.size || state.setup->solo) return;
    for (Card card : spent(state))
        if (state.category(card) == ENCLOSURE) state.enclosures++;
        else state.deck.add(card);
    for (Pile &pile : state.market)
        if (pile.size) {
            pile[0] = pile.last();
            pile.size = 1;
        }
    state.discard.size = 0;
    shuffle_by_seed(state, state.deck.items, state.deck.size);
    std::reverse(state.deck.begin(), state.deck.end());
}

template <class Cards> bool deal_to(State &state, Cards &cards) {
    rebuild_if_empty(state);
    if (!state.deck.size) return false;
    cards.add(state.deck.pop());
    if (state.scouted > 0) state.scouted--;
    return true;
}

// Whether the marketplace shows three animals, three habitats, three foods or three boosts.
inline bool are_alike(const State &state) {
    auto market_category = [&](const Pile &pile) -> int {
        if (!pile.size) return ANY;
        const CardFacts &top = state.facts(pile.last());
        if (top.is_boost) return ACTION;
        return top.family() <= MEAT ? top.family() : ANY;
    };
    int left = market_category(state.market[0]);
    return left != ANY && left == market_category(state.market[1]) &&
           left == market_category(state.market[2]);
}

inline void restock(State &state) {
    for (int pile = 0; pile < state.setup->piles; pile++)
        if (!state.market[pile].size) deal_to(state, state.market[pile]);
    bool has_rebuilt = false;
    while (!state.setup->solo && are_alike(state))
        for (Pile &pile : state.market) {
            if (!state.deck.size && has_rebuilt) return;
            if (!state.deck.size) has_rebuilt = true;
            if (!deal_to(state, pile)) return;
        }
}

// Begins a turn, and returns false if it has no decision.
inline bool open_turn(State &state) {
    state.idle_turns++;
    bool has_pile = state.market[0].size || state.market[1].size || state.market[2].size;
    if (state.enclosures || has_pile || can_deal(state)) state.phase = DRAW;
    else if (state.hand().size) state.phase = ACT;
    else return false;
    return true;
}

inline void next_seat(State &state) {
    for (;;) {
        state.seat = (state.seat + 1) % state.setup->seats;
        if (state.seat == state.first && anyone_at_goal(state)) state.phase = OVER;
        if (state.phase == OVER || !state.skips[state.seat]) return;
        state.skips[state.seat]--;
        state.discard.add(state.setup->of_category[MAINTENANCE]);
    }
}

// Moves on to the next decision. With `again`, the same seat has another turn.
inline void end_turn(State &state, bool again = false) {
    for (;; again = false) {
        if (state.setup->solo) deal_to(state, state.discard);
        restock(state);
        bool has_run_out = state.setup->solo
                               ? !state.deck.size
                               : state.idle_turns >= IDLE_TURNS_EACH * state.setup->seats;
        if (has_run_out) state.phase = OVER;
        else if (!again) next_seat(state);
        if (state.phase == OVER || open_turn(state)) return;
    }
}

// Ends a turn that may have changed the points, and with them perhaps the game.
inline void score_and_end_turn(State &state, bool again = false) {
    if ((state.setup->advanced || state.setup->solo) && anyone_at_goal(state)) state.phase = OVER;
    else end_turn(state, again);
}

inline void spend(State &state, Card card) {
    state.hand().remove(card);
    state.known[state.seat].remove(card);
}
