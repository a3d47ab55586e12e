// The deck, the marketplace, and moving play on to the next decision.
#pragma once
#include "exhibits.hpp"

constexpr int HAND_SIZE = 5, IDLE_TURNS_EACH = 20;

inline void shuffle_by_seed(State &s, Card *cards, int count) {
    Rng rng{s.seed};
    std::sort(cards, cards + count);
    rng.shuffle(cards, count);
    s.seed = rng.state;
}

inline Pile spent(const State &s) {
    Pile cards = s.discard;
    for (const Pile &pile : s.market)
        for (int at = 0; at < pile.size - 1; at++) cards.add(pile[at]);
    return cards;
}

inline bool can_deal(const State &s) {
    if (s.deck.size || s.setup->solo) return s.deck.size;
    Pile cards = spent(s);
    return cards.count(s.setup->of_sort[ENCLOSURE]) < cards.size;
}

inline void rebuild_if_empty(State &s) {
    if (s.deck.size || s.setup->solo) return;
    for (Card card : spent(s))
        if (s.sort(card) == ENCLOSURE) s.enclosures++;
        else s.deck.add(card);
    for (Pile &pile : s.market)
        if (pile.size) pile[0] = pile.last(), pile.size = 1;
    s.discard.size = 0;
    shuffle_by_seed(s, s.deck.items, s.deck.size);
    std::reverse(s.deck.begin(), s.deck.end());
}

template <class Cards> bool deal_to(State &s, Cards &cards) {
    rebuild_if_empty(s);
    if (!s.deck.size) return false;
    cards.add(s.deck.pop());
    s.scouted -= s.scouted > 0;
    return true;
}

inline bool are_alike(const State &s) {
    auto likeness = [&](const Pile &pile) {
        if (!pile.size) return ANY;
        const Facts &top = s.facts(pile.last());
        return top.is_boost ? ACTION : top.family() <= MEAT ? top.family() : ANY;
    };
    int left = likeness(s.market[0]);
    return left != ANY && left == likeness(s.market[1]) && left == likeness(s.market[2]);
}

inline void restock(State &s) {
    for (int pile = 0; pile < s.setup->piles; pile++)
        if (!s.market[pile].size) deal_to(s, s.market[pile]);
    bool has_rebuilt = false;
    while (!s.setup->solo && are_alike(s))
        for (Pile &pile : s.market) {
            if (!s.deck.size && has_rebuilt) return;
            has_rebuilt |= !s.deck.size;
            if (!deal_to(s, pile)) return;
        }
}

// False if the turn has no decision.
inline bool open_turn(State &s) {
    s.idle_turns++;
    bool has_pile = s.market[0].size || s.market[1].size || s.market[2].size;
    if (s.enclosures || has_pile || can_deal(s)) s.phase = DRAW;
    else if (s.hand().size) s.phase = ACT;
    else return false;
    return true;
}

inline void next_seat(State &s) {
    for (;;) {
        s.seat = (s.seat + 1) % s.setup->seats;
        if (s.seat == s.first && anyone_at_goal(s)) s.phase = OVER;
        if (s.phase == OVER || !s.skips[s.seat]) return;
        s.skips[s.seat]--;
        s.discard.add(s.setup->of_sort[MAINTENANCE]);
    }
}

inline void end_turn(State &s, bool again = false) {
    for (;; again = false) {
        if (s.setup->solo) deal_to(s, s.discard);
        restock(s);
        if (s.setup->solo ? !s.deck.size : s.idle_turns >= IDLE_TURNS_EACH * s.setup->seats)
            s.phase = OVER;
        else if (!again) next_seat(s);
        if (s.phase == OVER || open_turn(s)) return;
    }
}

// After a move that may have changed the points.
inline void score_and_end_turn(State &s, bool again = false) {
    if ((s.setup->advanced || s.setup->solo) && anyone_at_goal(s)) s.phase = OVER;
    else end_turn(s, again);
}

inline void spend(State &s, Card card) {
    s.hand().remove(card);
    s.known[s.seat].remove(card);
}
