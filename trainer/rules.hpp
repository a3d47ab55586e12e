// Dealing a game, listing its moves, playing one, and what a seat can see of it.
#pragma once
#include <array>

#include "boosts.hpp"

inline void list_plays(const State &s, Moves &moves) {
    for (int at = 0; at < s.hand().size; at++) {
        Card card = s.hand()[at];
        if (!s.hand().is_first(at)) continue;
        if (s.facts(card).starts_stack()) moves.push_back({START, card});
        else if (s.facts(card).is_action()) list_boost(s, card, moves);
        else
            for (int index = 0; index < s.stacks.size; index++)
                if (s.stacks[index].zoo == s.own() && takes(s, s.stacks[index], card))
                    moves.push_back({DEVELOP, card, index});
    }
}

inline void list_discards(const State &s, Verb verb, Moves &moves) {
    for (int at = 0; at < s.hand().size; at++)
        for (int pile = 0; pile < s.setup->piles && s.hand().is_first(at); pile++)
            moves.push_back({verb, s.hand()[at], pile});
}

// A move may be listed twice.
inline Moves legal_moves(const State &s) {
    Moves moves;
    switch (s.phase) {
    case KEEP:
        for (int project : s.offers[s.own()]) moves.push_back({TO_KEEP, 0, project});
        break;
    case DRAW:
        if (can_deal(s)) moves.push_back({FROM_DECK});
        if (s.enclosures) moves.push_back({FROM_ENCLOSURES});
        for (int pile = 0; pile < s.setup->piles; pile++)
            if (s.market[pile].size) moves.push_back({FROM_PILE, 0, pile});
        break;
    case ACT:
        list_plays(s, moves);
        if (s.enclosures) list_discards(s, BUILD, moves);
        list_discards(s, DISCARD, moves);
        break;
    case REFRESH:
        moves.push_back({REFILL});
        list_discards(s, DISCARD, moves);
        break;
    case BOOST:
        list_second_steps(s, moves);
    }
    return moves;
}

inline void keep(State &s, int project) {
    s.projects[s.own()] = project, s.offers[s.own()].size = 0;
    for (int step = 0; step < s.setup->seats; step++) {
        s.seat = (s.seat + 1) % s.setup->seats;
        if (s.offers[s.own()].size) return;
    }
    s.shared_project = s.next_project, s.next_project = 0, s.seat = s.first;
    open_turn(s);
}

inline void start_stack(State &s, int zoo, Card base) {
    s.stacks.add({uint8_t(zoo), 0, base, 0, {}});
}

inline void play(State &s, const Move &move) {
    Card enclosure = s.setup->of_sort[ENCLOSURE];
    switch (move.verb) {
    case TO_KEEP:
        return keep(s, move.target);
    case FROM_DECK:
        deal_to(s, s.hand()), s.phase = ACT;
        return;
    case FROM_ENCLOSURES:
    case FROM_PILE:
        s.enclosures -= move.verb == FROM_ENCLOSURES;
        s.hand().add(move.verb == FROM_PILE ? s.market[move.target].pop() : enclosure);
        s.known[s.seat].add(s.hand().last()), s.phase = ACT;
        return;
    case START:
    case DEVELOP:
        spend(s, move.card), s.idle_turns = 0;
        if (move.verb == START) start_stack(s, s.own(), move.card);
        else add_to(s, s.stacks[move.target], move.card);
        return score_and_end_turn(s);
    case BUILD:
    case DISCARD:
        spend(s, move.card), s.market[move.target].add(move.card);
        if (move.verb == BUILD)
            s.enclosures--, s.idle_turns = 0, start_stack(s, s.own(), enclosure);
        if (move.verb == BUILD || s.setup->solo) end_turn(s);
        else s.phase = REFRESH;
        return;
    case REFILL:
        while (s.hand().size < HAND_SIZE && deal_to(s, s.hand())) {
        }
        return end_turn(s);
    case PLAY_BOOST:
        return play_boost(s, move);
    case ORDER:
    case TRADE:
        return finish_boost(s, move);
    }
}

inline State new_game(const Setup &setup, Rng &rng) {
    State s{};
    s.setup = &setup, s.seed = rng.next(), s.enclosures = setup.enclosures - setup.seats;
    std::array<Hand, MOST_CARDS> slots{};
    for (Card card = 1; card < setup.cards.size(); card++) {
        if (s.facts(card).slot) slots[s.facts(card).slot].add(card);
        for (int copy = 0; copy < s.facts(card).copies; copy++) s.deck.add(card);
    }
    for (const Hand &slot : slots)
        if (slot.size) s.deck.add(slot[rng.below(slot.size)]);
    rng.shuffle(s.deck.items, s.deck.size);
    for (int pile = 0; pile < setup.piles; pile++) deal_to(s, s.market[pile]);
    for (int seat = 0; seat < setup.seats; seat++) {
        start_stack(s, s.zoo_of(seat), setup.of_sort[ENCLOSURE]);
        while (s.hands[seat].size < HAND_SIZE) deal_to(s, s.hands[seat]);
    }
    if (!setup.advanced) return open_turn(s), s;
    Pile projects;
    for (size_t project = 1; project < setup.projects.size(); project++) projects.add(project);
    rng.shuffle(projects.items, projects.size);
    for (int zoo = 0; zoo < setup.zoos; zoo++)
        while (s.offers[zoo].size < 3) s.offers[zoo].add(projects.pop());
    s.next_project = projects.pop();
    return s;
}

// How many of each card the seat has not seen. An animal of a solo slot counts in part.
using Unseen = std::array<float, MOST_CARDS>;

// Turns face down what the deciding seat cannot know, and counts it.
inline State redact(State s, Unseen &unseen) {
    unseen.fill(0);
    bool is_open[MOST_CARDS] = {};
    int animals_in_slot[MOST_CARDS] = {};
    auto hide = [&](Card &card) {
        if (s.facts(card).slot) is_open[s.facts(card).slot] = true;
        else unseen[card]++;
        card = FACE_DOWN;
    };
    std::for_each(s.deck.begin(), s.deck.end() - (s.scout == s.seat) * s.scouted, hide);
    if (s.setup->solo) std::for_each(s.discard.begin(), s.discard.end(), hide);
    for (int seat = 0; seat < s.setup->seats; seat++) {
        Hand known = s.known[seat];
        for (Card &card : s.hands[seat])
            if (known.count(card)) known.remove(card);
            else if (seat != s.seat) hide(card);
    }
    for (const Facts &card : s.setup->cards) animals_in_slot[card.slot]++;
    for (Card card = 1; card < s.setup->cards.size(); card++)
        if (int slot = s.facts(card).slot; is_open[slot])
            unseen[card] = 1.0f / animals_in_slot[slot];
    s.next_project = s.seed = 0;
    return s;
}
