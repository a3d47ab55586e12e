// The boosts that are played for their effect: their targets, and what they do.
#pragma once
#include "turns.hpp"

// A card on the table: at the spot `at` of a stack, or with NO_STACK on top of the pile `at`.
struct Found {
    int stack, at;
    Card card;
};

enum Verb {
    TO_KEEP,
    FROM_DECK,
    FROM_ENCLOSURES,
    FROM_PILE,
    START,
    DEVELOP,
    PLAY_BOOST,
    BUILD,
    DISCARD,
    REFILL,
    ORDER,
    TRADE
};
struct Move {
    Verb verb;
    Card card = 0;
    // A pile, a stack, a seat or a project.
    int target = 0;
    // The cards on the table that a boost is played on.
    Found one{}, other{};
    // A Shady Deal's two gifts, a Scout's order, or what a Visitor takes and gives.
    Card cards[5]{};
};
using Moves = std::vector<Move>;

constexpr int NO_STACK = -1;
// How many cards a Scout looks at.
constexpr int SCOUTED = 5;
// An animal that is worth more than this cannot be stolen.
constexpr int MAX_STOLEN_WORTH = 6;

// The cards of this family that have nothing on top of them, in all zoos and the marketplace.
inline List<Found, 96> uncovered(const State &state, int family, bool may_be_guarded = false) {
    List<Found, 96> found;
    for (int index = 0; index < state.stacks.size; index++) {
        const Stack &stack = state.stacks[index];
        if (stack.security && !may_be_guarded) continue;
        if (family == HABITAT && stack.habitat && !stack.spots.size)
            found.add({index, 0, stack.habitat});
        for (int at = 0; at < stack.spots.size; at++) {
            Card top = stack.spots[at].animal ? stack.spots[at].animal : stack.spots[at].food;
            if (state.facts(top).family() == family) found.add({index, at, top});
        }
    }
    for (int pile = 0; pile < state.setup->piles; pile++)
        if (state.market[pile].size && state.facts(state.market[pile].last()).family() == family)
            found.add({NO_STACK, pile, state.market[pile].last()});
    return found;
}

inline int zoo_index_at(const State &state, const Found &found) {
    return found.stack == NO_STACK ? ANY : state.stacks[found.stack].zoo;
}

// The card with its Babies and Fleas. Whatever it is, it goes in the field `animal`.
inline Spot with_attached(const State &state, const Found &found) {
    if (found.stack == NO_STACK || !state.facts(found.card).is_living())
        return {0, found.card, 0, 0};
    return state.stacks[found.stack].spots[found.at];
}

// Puts another card, or none, exactly where the old one lay.
inline void replace(State &state, const Found &old, Spot arriving) {
    Card card = arriving.animal;
    if (old.stack == NO_STACK) {
        state.market[old.at].pop();
        if (card) state.market[old.at].add(card);
        while (arriving.babies--) state.discard.add(state.setup->of_category[BABY]);
        while (arriving.fleas--) state.discard.add(state.setup->of_category[FLEA]);
        return;
    }
    Stack &stack = state.stacks[old.stack];
    if (state.category(old.card) == HABITAT) {
        stack.habitat = card;
        return;
    }
    Spot &spot = stack.spots[old.at];
    if (state.facts(old.card).is_food()) spot.food = card;
    else spot = {spot.food, card, arriving.babies, arriving.fleas};
    if (!spot.food && !spot.animal) stack.spots.erase(old.at);
}

// Whether a swap may put the one card in the other's place.
inline bool may_arrive(const State &state, const Found &arriving, const Found &leaving) {
    if (leaving.stack == NO_STACK || !state.facts(arriving.card).is_living()) return true;
    Stack stack = state.stacks[leaving.stack];
    if (is_aviary(state, stack) || state.category(arriving.card) == BIRD)
        return takes(state, stack, arriving.card);
    stack.spots[leaving.at].animal = 0;
    return is_welcome(state, stack, arriving.card) &&
           eats(state, arriving.card, stack.spots[leaving.at].food);
}

inline int family_for(int boost) {
    if (boost == POACHER || boost == ROGUE) return BIRD;
    return boost == GEOLOGIST || boost == DEVELOPER ? HABITAT : MEAT;
}

inline void list_swaps(const State &state, Card card, Moves &moves) {
    auto found = uncovered(state, family_for(state.category(card)));
    for (const Found &one : found)
        for (const Found *other = &one + 1; other != found.end(); other++)
            if (one.stack != other->stack && may_arrive(state, one, *other) &&
                may_arrive(state, *other, one))
                moves.push_back({PLAY_BOOST, card, 0, one, *other});
}

inline void list_thefts(const State &state, Card card, Moves &moves) {
    for (const Found &loot : uncovered(state, family_for(state.category(card)))) {
        int zoo = zoo_index_at(state, loot);
        if (zoo != ANY && state.points(zoo) <= state.points(state.own())) continue;
        if (state.worth(with_attached(state, loot)) > MAX_STOLEN_WORTH) continue;
        for (int index = 0; index < state.stacks.size; index++)
            if (state.stacks[index].zoo == state.own() &&
                takes(state, state.stacks[index], loot.card))
                moves.push_back({PLAY_BOOST, card, index, loot});
    }
}

inline void list_on_rivals(const State &state, Card card, Moves &moves) {
    int boost = state.category(card);
    // How many cards both players must hold.
    int needed = 0;
    if (boost == VISITOR) needed = 1;
    if (boost == SHADY_DEAL) needed = 2;
    Hand gifts = state.hand();
    gifts.remove(card);
    for (int rival = 0; rival < state.setup->seats; rival++) {
        if (state.zoo_of(rival) == state.own() ||
            std::min(gifts.size, state.hands[rival].size) < needed)
            continue;
        if (boost != SHADY_DEAL) {
            moves.push_back({PLAY_BOOST, card, rival});
            continue;
        }
        for (int one = 0; one < gifts.size; one++)
            for (int other = one + 1; other < gifts.size; other++)
                moves.push_back({PLAY_BOOST, card, rival, {}, {}, {gifts[one], gifts[other]}});
    }
}

inline void list_boost(const State &state, Card card, Moves &moves) {
    switch (state.category(card)) {
    case POACHER:
    case GEOLOGIST:
    case NUTRITIONIST:
        return list_swaps(state, card, moves);
    case ROGUE:
    case DEVELOPER:
    case MAGPIE:
        return list_thefts(state, card, moves);
    case BABY:
    case FLEA:
        for (const Found &animal : uncovered(state, BIRD, true))
            if (animal.stack != NO_STACK &&
                (state.category(card) == BABY || zoo_index_at(state, animal) != state.own()))
                moves.push_back({PLAY_BOOST, card, 0, animal});
        return;
    case SECURITY:
        for (int index = 0; index < state.stacks.size; index++)
            if (!is_aviary(state, state.stacks[index]) && !state.stacks[index].security)
                moves.push_back({PLAY_BOOST, card, index});
        return;
    case SCOUT:
    case TICKET_BOOTH:
        if (can_deal(state)) moves.push_back({PLAY_BOOST, card});
        return;
    default:
        return list_on_rivals(state, card, moves);
    }
}

inline void exchange(State &state, int rival, Hand gave, Hand took) {
    auto trade = [&](int seat, const Hand &leaving, Hand arriving) {
        std::sort(arriving.begin(), arriving.end());
        for (Card card : leaving) {
            state.hands[seat].remove(card);
            state.known[seat].remove(card);
        }
        for (Card card : arriving) {
            state.hands[seat].add(card);
            state.known[seat].add(card);
        }
    };
    trade(state.seat, gave, took);
    trade(rival, took, gave);
}

inline void play_boost(State &state, const Move &move) {
    int boost = state.category(move.card);
    bool plays_again = true, stays_on_table = false;
    Spot one = with_attached(state, move.one), other = with_attached(state, move.other);
    spend(state, move.card);
    switch (boost) {
    case POACHER:
    case GEOLOGIST:
    case NUTRITIONIST:
        replace(state, move.one, other);
        replace(state, move.other, one);
        plays_again = boost != POACHER || (zoo_index_at(state, move.one) != state.own() &&
                                           zoo_index_at(state, move.other) != state.own());
        break;
    case ROGUE:
    case DEVELOPER:
    case MAGPIE:
        replace(state, move.one, {});
        add_to(state, state.stacks[move.target], move.one.card, one.babies, one.fleas);
        state.idle_turns = 0;
        plays_again = false;
        break;
    case BABY:
    case FLEA:
        if (boost == BABY) one.babies++;
        else one.fleas++;
        replace(state, move.one, one);
        state.idle_turns = 0;
        plays_again = boost == FLEA;
        stays_on_table = true;
        break;
    case SECURITY:
        state.stacks[move.target].security = true;
        state.idle_turns = 0;
        stays_on_table = true;
        break;
    case TICKET_BOOTH:
        for (Pile &pile : state.market) deal_to(state, pile);
        break;
    case MAINTENANCE:
        state.skips[move.target]++;
        stays_on_table = true;
        break;
    case SHADY_DEAL: {
        Hand took = state.hands[move.target];
        shuffle_by_seed(state, took.items, took.size);
        took.size = 2;
        exchange(state, move.target, {2, {move.cards[0], move.cards[1]}}, took);
        break;
    }
    case PARADE:
        exchange(state, move.target, state.hand(), state.hands[move.target]);
        break;
    case SCOUT:
        rebuild_if_empty(state);
        state.scout = state.seat;
        state.scouted = std::min(SCOUTED, state.deck.size);
        state.phase = BOOST;
        state.pending = move.card;
        return;
    case VISITOR:
        state.known[move.target] = state.hands[move.target];
        state.phase = BOOST;
        state.pending = move.card;
        state.host = move.target;
        return;
    }
    if (!stays_on_table) state.discard.add(move.card);
    score_and_end_turn(state, plays_again);
}

inline void list_second_steps(const State &state, Moves &moves) {
    if (state.category(state.pending) == VISITOR) {
        for (Card take : state.hands[state.host])
            for (Card give : state.hand()) moves.push_back({TRADE, 0, 0, {}, {}, {take, give}});
        return;
    }
    Move order{ORDER};
    int count = std::min(SCOUTED, state.deck.size);
    std::partial_sort_copy(state.deck.end() - count, state.deck.end(), order.cards,
                           order.cards + count);
    do moves.push_back(order);
    while (std::next_permutation(order.cards, order.cards + count));
}

inline void finish_boost(State &state, const Move &move) {
    if (move.verb == TRADE) exchange(state, state.host, {1, {move.cards[1]}}, {1, {move.cards[0]}});
    else
        std::copy_n(move.cards, std::min(SCOUTED, state.deck.size),
                    std::reverse_iterator(state.deck.end()));
    state.discard.add(state.pending);
    state.pending = state.host = 0;
    end_turn(state, true);
}
