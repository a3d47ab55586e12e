// The boosts that are played for their effect: their targets, and what they do.
#pragma once
#include "turns.hpp"

// A card on the table: in a stack, or with no stack on the pile `at`.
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
    Found one{}, other{};
    Card cards[5]{};
};
using Moves = std::vector<Move>;

constexpr int NO_STACK = -1, SCOUTED = 5, MOST_WORTH = 6;

inline List<Found, 96> uncovered(const State &s, int family, bool may_be_guarded = false) {
    List<Found, 96> found;
    for (int index = 0; index < s.stacks.size; index++) {
        const Stack &stack = s.stacks[index];
        if (stack.security && !may_be_guarded) continue;
        if (family == HABITAT && stack.habitat && !stack.spots.size)
            found.add({index, 0, stack.habitat});
        for (int at = 0; at < stack.spots.size; at++) {
            Card top = stack.spots[at].animal ? stack.spots[at].animal : stack.spots[at].food;
            if (s.facts(top).family() == family) found.add({index, at, top});
        }
    }
    for (int pile = 0; pile < s.setup->piles; pile++)
        if (s.market[pile].size && s.facts(s.market[pile].last()).family() == family)
            found.add({NO_STACK, pile, s.market[pile].last()});
    return found;
}

inline int zoo_at(const State &s, const Found &found) {
    return found.stack == NO_STACK ? ANY : s.stacks[found.stack].zoo;
}

// The card, as `animal`, with its Babies and Fleas.
inline Spot with_attached(const State &s, const Found &found) {
    if (found.stack == NO_STACK || !s.facts(found.card).is_living()) return {0, found.card, 0, 0};
    return s.stacks[found.stack].spots[found.at];
}

// Puts another card, or none, exactly where the old one lay.
inline void replace(State &s, const Found &old, Spot arriving) {
    Card card = arriving.animal;
    if (old.stack == NO_STACK) {
        s.market[old.at].pop();
        if (card) s.market[old.at].add(card);
        while (arriving.babies--) s.discard.add(s.setup->of_sort[BABY]);
        while (arriving.fleas--) s.discard.add(s.setup->of_sort[FLEA]);
        return;
    }
    Stack &stack = s.stacks[old.stack];
    if (s.sort(old.card) == HABITAT) {
        stack.habitat = card;
        return;
    }
    Spot &spot = stack.spots[old.at];
    if (s.facts(old.card).is_food()) spot.food = card;
    else spot = {spot.food, card, arriving.babies, arriving.fleas};
    if (!spot.food && !spot.animal) stack.spots.erase(old.at);
}

inline bool may_arrive(const State &s, const Found &arriving, const Found &leaving) {
    if (leaving.stack == NO_STACK || !s.facts(arriving.card).is_living()) return true;
    Stack stack = s.stacks[leaving.stack];
    if (is_aviary(s, stack) || s.sort(arriving.card) == BIRD) return takes(s, stack, arriving.card);
    stack.spots[leaving.at].animal = 0;
    return is_welcome(s, stack, arriving.card) &&
           eats(s, arriving.card, stack.spots[leaving.at].food);
}

inline int family_for(int boost) {
    if (boost == POACHER || boost == ROGUE) return BIRD;
    return boost == GEOLOGIST || boost == DEVELOPER ? HABITAT : MEAT;
}

inline void list_swaps(const State &s, Card card, Moves &moves) {
    auto found = uncovered(s, family_for(s.sort(card)));
    for (const Found &one : found)
        for (const Found *other = &one + 1; other != found.end(); other++)
            if (one.stack != other->stack && may_arrive(s, one, *other) &&
                may_arrive(s, *other, one))
                moves.push_back({PLAY_BOOST, card, 0, one, *other});
}

inline void list_thefts(const State &s, Card card, Moves &moves) {
    for (const Found &loot : uncovered(s, family_for(s.sort(card)))) {
        int zoo = zoo_at(s, loot);
        if (zoo != ANY && s.points(zoo) <= s.points(s.own())) continue;
        if (s.worth(with_attached(s, loot)) > MOST_WORTH) continue;
        for (int index = 0; index < s.stacks.size; index++)
            if (s.stacks[index].zoo == s.own() && takes(s, s.stacks[index], loot.card))
                moves.push_back({PLAY_BOOST, card, index, loot});
    }
}

inline void list_on_rivals(const State &s, Card card, Moves &moves) {
    int boost = s.sort(card), needed = boost == VISITOR ? 1 : boost == SHADY_DEAL ? 2 : 0;
    Hand gifts = s.hand();
    gifts.remove(card);
    for (int rival = 0; rival < s.setup->seats; rival++) {
        if (s.zoo_of(rival) == s.own() || std::min(gifts.size, s.hands[rival].size) < needed)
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

inline void list_boost(const State &s, Card card, Moves &moves) {
    switch (s.sort(card)) {
    case POACHER:
    case GEOLOGIST:
    case NUTRITIONIST:
        return list_swaps(s, card, moves);
    case ROGUE:
    case DEVELOPER:
    case MAGPIE:
        return list_thefts(s, card, moves);
    case BABY:
    case FLEA:
        for (const Found &animal : uncovered(s, BIRD, true))
            if (animal.stack != NO_STACK && (s.sort(card) == BABY || zoo_at(s, animal) != s.own()))
                moves.push_back({PLAY_BOOST, card, 0, animal});
        return;
    case SECURITY:
        for (int index = 0; index < s.stacks.size; index++)
            if (!is_aviary(s, s.stacks[index]) && !s.stacks[index].security)
                moves.push_back({PLAY_BOOST, card, index});
        return;
    case SCOUT:
    case TICKET_BOOTH:
        if (can_deal(s)) moves.push_back({PLAY_BOOST, card});
        return;
    default:
        return list_on_rivals(s, card, moves);
    }
}

inline void exchange(State &s, int rival, Hand gave, Hand took) {
    auto trade = [&](int seat, const Hand &leaving, Hand arriving) {
        std::sort(arriving.begin(), arriving.end());
        for (Card card : leaving) s.hands[seat].remove(card), s.known[seat].remove(card);
        for (Card card : arriving) s.hands[seat].add(card), s.known[seat].add(card);
    };
    trade(s.seat, gave, took), trade(rival, took, gave);
}

inline void play_boost(State &s, const Move &move) {
    int boost = s.sort(move.card);
    bool again = true, stays = false;
    Spot one = with_attached(s, move.one), other = with_attached(s, move.other);
    spend(s, move.card);
    switch (boost) {
    case POACHER:
    case GEOLOGIST:
    case NUTRITIONIST:
        replace(s, move.one, other), replace(s, move.other, one);
        again = boost != POACHER ||
                (zoo_at(s, move.one) != s.own() && zoo_at(s, move.other) != s.own());
        break;
    case ROGUE:
    case DEVELOPER:
    case MAGPIE:
        replace(s, move.one, {});
        add_to(s, s.stacks[move.target], move.one.card, one.babies, one.fleas);
        s.idle_turns = 0, again = false;
        break;
    case BABY:
    case FLEA:
        (boost == BABY ? one.babies : one.fleas)++;
        replace(s, move.one, one);
        s.idle_turns = 0, again = boost == FLEA, stays = true;
        break;
    case SECURITY:
        s.stacks[move.target].security = true, s.idle_turns = 0, stays = true;
        break;
    case TICKET_BOOTH:
        for (Pile &pile : s.market) deal_to(s, pile);
        break;
    case MAINTENANCE:
        s.skips[move.target]++, stays = true;
        break;
    case SHADY_DEAL: {
        Hand took = s.hands[move.target];
        shuffle_by_seed(s, took.items, took.size);
        took.size = 2;
        exchange(s, move.target, {2, {move.cards[0], move.cards[1]}}, took);
        break;
    }
    case PARADE:
        exchange(s, move.target, s.hand(), s.hands[move.target]);
        break;
    case SCOUT:
        rebuild_if_empty(s);
        s.scout = s.seat, s.scouted = std::min(SCOUTED, s.deck.size);
        s.phase = BOOST, s.pending = move.card;
        return;
    case VISITOR:
        s.known[move.target] = s.hands[move.target];
        s.phase = BOOST, s.pending = move.card, s.host = move.target;
        return;
    }
    if (!stays) s.discard.add(move.card);
    score_and_end_turn(s, again);
}

inline void list_second_steps(const State &s, Moves &moves) {
    if (s.sort(s.pending) == VISITOR) {
        for (Card take : s.hands[s.host])
            for (Card give : s.hand()) moves.push_back({TRADE, 0, 0, {}, {}, {take, give}});
        return;
    }
    Move order{ORDER};
    int count = std::min(SCOUTED, s.deck.size);
    std::partial_sort_copy(s.deck.end() - count, s.deck.end(), order.cards, order.cards + count);
    do moves.push_back(order);
    while (std::next_permutation(order.cards, order.cards + count));
}

inline void finish_boost(State &s, const Move &move) {
    if (move.verb == TRADE) exchange(s, s.host, {1, {move.cards[1]}}, {1, {move.cards[0]}});
    else
        std::copy_n(move.cards, std::min(SCOUTED, s.deck.size),
                    std::reverse_iterator(s.deck.end()));
    s.discard.add(s.pending);
    s.pending = s.host = 0;
    end_turn(s, true);
}
