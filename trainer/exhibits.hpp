// What may go on a stack, and what a zoo scores.
#pragma once
#include "table.hpp"

inline bool is_aviary(const State &state, const Stack &stack) {
    return state.category(stack.base) == AVIARY;
}

inline int animals_in(const Stack &stack) {
    int count = 0;
    for (const Spot &spot : stack.spots)
        if (spot.animal) count++;
    return count;
}

// Whether the animal would put up with a second one in this stack.
inline bool shares(const State &state, const Stack &stack, Card animal) {
    return state.category(animal) != CARNIVORE || state.category(stack.base) == TRAINER;
}

inline bool eats(const State &state, Card animal, Card food) {
    if (state.category(animal) == CARNIVORE) return state.category(food) != VEGETABLES;
    if (state.category(animal) == HERBIVORE) return state.category(food) != MEAT;
    return true;
}

// Whether the animal can live in this habitat, with those who are there.
inline bool is_welcome(const State &state, const Stack &stack, Card animal) {
    int home = state.facts(animal).habitat;
    auto suits = [&](Card card) {
        return home == ANYWHERE || state.facts(card).habitat == ANYWHERE ||
               state.facts(card).habitat == home;
    };
    if (!suits(stack.habitat) || animals_in(stack) == 2) return false;
    for (const Spot &spot : stack.spots) {
        Card other = spot.animal;
        if (other && !(suits(other) && shares(state, stack, animal) && shares(state, stack, other)))
            return false;
    }
    return true;
}

// The lowest vacant spot whose food the animal eats, or -1.
inline int meal_for(const State &state, const Stack &stack, Card animal) {
    for (int at = 0; at < stack.spots.size; at++)
        if (!stack.spots[at].animal && eats(state, animal, stack.spots[at].food)) return at;
    return -1;
}

inline bool takes_food(const State &state, const Stack &stack) {
    if (!stack.habitat || stack.spots.size == 2) return false;
    return !stack.spots.size ||
           (stack.spots[0].animal && shares(state, stack, stack.spots[0].animal));
}

inline bool takes(const State &state, const Stack &stack, Card card) {
    const CardFacts &facts = state.facts(card);
    if (is_aviary(state, stack)) return facts.category == BIRD;
    if (facts.category == HABITAT) return !stack.habitat;
    if (facts.is_food()) return takes_food(state, stack);
    return facts.is_animal() && is_welcome(state, stack, card) && meal_for(state, stack, card) >= 0;
}

inline void add_to(const State &state, Stack &stack, Card card, uint8_t babies = 0,
                   uint8_t fleas = 0) {
    if (state.category(card) == HABITAT) {
        stack.habitat = card;
    } else if (state.facts(card).is_food()) {
        stack.spots.add({card, 0, 0, 0});
    } else if (state.category(card) == BIRD) {
        stack.spots.add({0, card, babies, fleas});
    } else {
        Spot &spot = stack.spots[meal_for(state, stack, card)];
        spot = {spot.food, card, babies, fleas};
    }
}

// What a zoo has that counts for projects. A wild animal does not count.
struct Census {
    List<Card, 64> animals;
    List<std::pair<int, int>, 32> pairs;
    int exhibits = 0, aviaries = 0;

    Census(const State &state, int zoo) {
        for (const Stack &stack : state.stacks) {
            if (stack.zoo != zoo) continue;
            int before = animals.size;
            for (const Spot &spot : stack.spots)
                if (spot.animal && !state.facts(spot.animal).is_boost) animals.add(spot.animal);
            if (animals.size == before) continue;
            if (is_aviary(state, stack)) aviaries++;
            else exhibits++;
            if (!is_aviary(state, stack) && animals.size == before + 2)
                pairs.add(
                    std::minmax({state.category(animals[before]), state.category(animals.last())}));
        }
    }

    int missing(const State &state, const Need &need) const {
        int have = 0;
        if (need.what == OF_EXHIBITS) have = exhibits;
        if (need.what == OF_AVIARIES) have = aviaries;
        auto matches = [](int wanted, int found) { return wanted == ANY || wanted == found; };
        if (need.what == OF_PAIRS)
            for (auto [one, other] : pairs)
                if (matches(need.pair[0], one) && matches(need.pair[1], other)) have++;
        unsigned habitats = 0;
        for (Card animal : animals) {
            const CardFacts &facts = state.facts(animal);
            if (facts.habitat != ANYWHERE) habitats |= 1 << facts.habitat;
            if (need.what == OF_ANIMALS && matches(need.habitat, facts.habitat) &&
                matches(need.category, facts.category) && matches(need.points, facts.points))
                have++;
        }
        if (need.what == OF_HABITATS) have = __builtin_popcount(habitats);
        return std::max(0, need.at_least - have);
    }

    // The effort that the project still takes, which is 0 once it is met.
    float effort(const State &state, int project) const {
        float sum = 0;
        for (const Need &need : state.setup->projects[project].needs)
            sum += missing(state, need) * need.effort;
        return sum;
    }
};

// A zoo's points, with the projects that it has met.
inline int total(const State &state, int zoo) {
    int sum = state.points(zoo);
    if (!state.setup->advanced) return sum;
    Census census(state, zoo);
    for (int project : {state.projects[zoo], state.shared_project})
        if (project && census.effort(state, project) == 0)
            sum += state.setup->projects[project].points;
    return sum;
}

inline int complete_exhibits(const State &state, int zoo) {
    int count = 0;
    for (const Stack &stack : state.stacks)
        if (stack.zoo == zoo && !is_aviary(state, stack) && animals_in(stack)) count++;
    return count;
}

inline bool anyone_at_goal(const State &state) {
    for (int zoo = 0; zoo < state.setup->zoos; zoo++)
        if (state.points(zoo) >= state.setup->goal) return true;
    return false;
}

// A zoo's share of the win, once the game is over.
inline float share_of_win(const State &state, int zoo) {
    if (state.setup->solo) return anyone_at_goal(state) ? 1 : 0;
    auto score_and_tiebreak = [&](int of) {
        return std::pair(total(state, of), complete_exhibits(state, of));
    };
    auto own = score_and_tiebreak(zoo);
    int tied = 0;
    for (int other = 0; other < state.setup->zoos; other++) {
        if (score_and_tiebreak(other) > own) return 0;
        if (score_and_tiebreak(other) == own) tied++;
    }
    return 1.0f / tied;
}
