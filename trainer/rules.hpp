// Dealing a game, listing its moves, playing one, and what a seat can see of it.
#pragma once
#include <array>

#include "boosts.hpp"

inline void list_plays(const State &state, Moves &moves) {
    for (int at = 0; at < state.hand().size; at++) {
        Card card = state.hand()[at];
        if (!state.hand().is_first(at)) continue;
        if (state.facts(card).starts_stack()) moves.push_back({START, card});
        else if (state.facts(card).is_action()) list_boost(state, card, moves);
        else
            for (int index = 0; index < state.stacks.size; index++)
                if (state.stacks[index].zoo == state.own() &&
                    takes(state, state.stacks[index], card))
                    moves.push_back({DEVELOP, card, index});
    }
}

inline void list_discards(const State &state, Verb verb, Moves &moves) {
    for (int at = 0; at < state.hand().size; at++)
        for (int pile = 0; pile < state.setup->piles && state.hand().is_first(at); pile++)
            moves.push_back({verb, state.hand()[at], pile});
}

// A move may be listed twice.
inline Moves legal_moves(const State &state) {
    Moves moves;
    switch (state.phase) {
    case KEEP:
        for (int project : state.offers[state.own()]) moves.push_back({TO_KEEP, 0, project});
        break;
    case DRAW:
        if (can_deal(state)) moves.push_back({FROM_DECK});
        if (state.enclosures) moves.push_back({FROM_ENCLOSURES});
        for (int pile = 0; pile < state.setup->piles; pile++)
            if (state.market[pile].size) moves.push_back({FROM_PILE, 0, pile});
        break;
    case ACT:
        list_plays(state, moves);
        if (state.enclosures) list_discards(state, BUILD, moves);
        list_discards(state, DISCARD, moves);
        break;
    case REFRESH:
        moves.push_back({REFILL});
        list_discards(state, DISCARD, moves);
        break;
    case BOOST:
        list_second_steps(state, moves);
    }
    return moves;
}

inline void keep(State &state, int project) {
    state.projects[state.own()] = project;
    state.offers[state.own()].size = 0;
    for (int step = 0; step < state.setup->seats; step++) {
        state.seat = (state.seat + 1) % state.setup->seats;
        if (state.offers[state.own()].size) return;
    }
    state.shared_project = state.next_project;
    state.next_project = 0;
    state.seat = state.first;
    open_turn(state);
}

inline void start_stack(State &state, int zoo, Card base) {
    state.stacks.add({uint8_t(zoo), 0, base, 0, {}});
}

inline void play(State &state, const Move &move) {
    Card enclosure = state.setup->of_category[ENCLOSURE];
    switch (move.verb) {
    case TO_KEEP:
        return keep(state, move.target);
    case FROM_DECK:
        deal_to(state, state.hand());
        state.phase = ACT;
        return;
    case FROM_ENCLOSURES:
    case FROM_PILE:
        if (move.verb == FROM_ENCLOSURES) state.enclosures--;
        state.hand().add(move.verb == FROM_PILE ? state.market[move.target].pop() : enclosure);
        state.known[state.seat].add(state.hand().last());
        state.phase = ACT;
        return;
    case START:
    case DEVELOP:
        spend(state, move.card);
        state.idle_turns = 0;
        if (move.verb == START) start_stack(state, state.own(), move.card);
        else add_to(state, state.stacks[move.target], move.card);
        return score_and_end_turn(state);
    case BUILD:
    case DISCARD:
        spend(state, move.card);
        state.market[move.target].add(move.card);
        if (move.verb == BUILD) {
            state.enclosures--;
            state.idle_turns = 0;
            start_stack(state, state.own(), enclosure);
        }
        if (move.verb == BUILD || state.setup->solo) end_turn(state);
        else state.phase = REFRESH;
        return;
    case REFILL:
        while (state.hand().size < HAND_SIZE && deal_to(state, state.hand())) {
        }
        return end_turn(state);
    case PLAY_BOOST:
        return play_boost(state, move);
    case ORDER:
    case TRADE:
        return finish_boost(state, move);
    }
}

inline State new_game(const Setup &setup, Rng &rng) {
    State state{};
    state.setup = &setup;
    state.seed = rng.next();
    state.enclosures = setup.enclosures - setup.seats;
    std::array<Hand, MAX_CARDS> slots{};
    for (Card card = 1; card < setup.cards.size(); card++) {
        if (state.facts(card).slot) slots[state.facts(card).slot].add(card);
        for (int copy = 0; copy < state.facts(card).copies; copy++) state.deck.add(card);
    }
    for (const Hand &slot : slots)
        if (slot.size) state.deck.add(slot[rng.below(slot.size)]);
    rng.shuffle(state.deck.items, state.deck.size);
    for (int pile = 0; pile < setup.piles; pile++) deal_to(state, state.market[pile]);
    for (int seat = 0; seat < setup.seats; seat++) {
        start_stack(state, state.zoo_of(seat), setup.of_category[ENCLOSURE]);
        while (state.hands[seat].size < HAND_SIZE) deal_to(state, state.hands[seat]);
    }
    if (!setup.advanced) {
        open_turn(state);
        return state;
    }
    Pile projects;
    for (size_t project = 1; project < setup.projects.size(); project++) projects.add(project);
    rng.shuffle(projects.items, projects.size);
    for (int zoo = 0; zoo < setup.zoos; zoo++)
        while (state.offers[zoo].size < 3) state.offers[zoo].add(projects.pop());
    state.next_project = projects.pop();
    return state;
}

// How many of each card the seat has not seen. An animal of a solo slot counts in part.
using Unseen = std::array<float, MAX_CARDS>;

// Turns face down what the deciding seat cannot know, and counts it.
inline State redact(State state, Unseen &unseen) {
    unseen.fill(0);
    bool is_slot_unseen[MAX_CARDS] = {};
    int animals_in_slot[MAX_CARDS] = {};
    auto hide = [&](Card &card) {
        if (state.facts(card).slot) is_slot_unseen[state.facts(card).slot] = true;
        else unseen[card]++;
        card = FACE_DOWN;
    };
    int known_on_top = state.scout == state.seat ? state.scouted : 0;
    std::for_each(state.deck.begin(), state.deck.end() - known_on_top, hide);
    if (state.setup->solo) std::for_each(state.discard.begin(), state.discard.end(), hide);
    for (int seat = 0; seat < state.setup->seats; seat++) {
        Hand known = state.known[seat];
        for (Card &card : state.hands[seat])
            if (known.count(card)) known.remove(card);
            else if (seat != state.seat) hide(card);
    }
    for (const CardFacts &card : state.setup->cards) animals_in_slot[card.slot]++;
    for (Card card = 1; card < state.setup->cards.size(); card++)
        if (int slot = state.facts(card).slot; is_slot_unseen[slot])
            unseen[card] = 1.0f / animals_in_slot[slot];
    state.next_project = state.seed = 0;
    return state;
}
