// What may go on a stack, and what a zoo scores.
#pragma once
#include "table.hpp"

inline bool is_aviary(const State &s, const Stack &stack) { return s.sort(stack.base) == AVIARY; }

inline int animals_in(const Stack &stack) {
    int count = 0;
    for (const Spot &spot : stack.spots) count += spot.animal != 0;
    return count;
}

inline bool shares(const State &s, const Stack &stack, Card animal) {
    return s.sort(animal) != CARNIVORE || s.sort(stack.base) == TRAINER;
}

inline bool eats(const State &s, Card animal, Card food) {
    return s.sort(food) != (s.sort(animal) == CARNIVORE   ? VEGETABLES
                            : s.sort(animal) == HERBIVORE ? MEAT
                                                          : ANY);
}

// Whether the animal can live in this habitat, with those who are there.
inline bool is_welcome(const State &s, const Stack &stack, Card animal) {
    int home = s.facts(animal).habitat;
    auto suits = [&](Card card) {
        return home == ANYWHERE || s.facts(card).habitat == ANYWHERE ||
               s.facts(card).habitat == home;
    };
    if (!suits(stack.habitat) || animals_in(stack) == 2) return false;
    for (const Spot &spot : stack.spots) {
        Card other = spot.animal;
        if (other && !(suits(other) && shares(s, stack, animal) && shares(s, stack, other)))
            return false;
    }
    return true;
}

// The lowest vacant spot whose food the animal eats, or -1.
inline int meal_for(const State &s, const Stack &stack, Card animal) {
    for (int at = 0; at < stack.spots.size; at++)
        if (!stack.spots[at].animal && eats(s, animal, stack.spots[at].food)) return at;
    return -1;
}

inline bool takes_food(const State &s, const Stack &stack) {
    if (!stack.habitat || stack.spots.size == 2) return false;
    return !stack.spots.size || (stack.spots[0].animal && shares(s, stack, stack.spots[0].animal));
}

inline bool takes(const State &s, const Stack &stack, Card card) {
    const Facts &facts = s.facts(card);
    if (is_aviary(s, stack)) return facts.sort == BIRD;
    if (facts.sort == HABITAT) return !stack.habitat;
    if (facts.is_food()) return takes_food(s, stack);
    return facts.is_animal() && is_welcome(s, stack, card) && meal_for(s, stack, card) >= 0;
}

inline void add_to(const State &s, Stack &stack, Card card, uint8_t babies = 0, uint8_t fleas = 0) {
    if (s.sort(card) == HABITAT) {
        stack.habitat = card;
    } else if (s.facts(card).is_food()) {
        stack.spots.add({card, 0, 0, 0});
    } else if (s.sort(card) == BIRD) {
        stack.spots.add({0, card, babies, fleas});
    } else {
        Spot &spot = stack.spots[meal_for(s, stack, card)];
        spot = {spot.food, card, babies, fleas};
    }
}

// The animals that a project can see.
struct Census {
    List<Card, 64> animals;
    List<std::pair<int, int>, 32> pairs;
    int exhibits = 0, aviaries = 0;

    Census(const State &s, int zoo) {
        for (const Stack &stack : s.stacks) {
            if (stack.zoo != zoo) continue;
            int before = animals.size;
            for (const Spot &spot : stack.spots)
                if (spot.animal && !s.facts(spot.animal).is_boost) animals.add(spot.animal);
            if (animals.size == before) continue;
            (is_aviary(s, stack) ? aviaries : exhibits)++;
            if (!is_aviary(s, stack) && animals.size == before + 2)
                pairs.add(std::minmax({s.sort(animals[before]), s.sort(animals.last())}));
        }
    }

    int missing(const State &s, const Need &need) const {
        int have = need.what == OF_EXHIBITS ? exhibits : need.what == OF_AVIARIES ? aviaries : 0;
        auto is = [](int wanted, int found) { return wanted == ANY || wanted == found; };
        if (need.what == OF_PAIRS)
            for (auto [one, other] : pairs)
                have += is(need.pair[0], one) && is(need.pair[1], other);
        unsigned habitats = 0;
        for (Card animal : animals) {
            const Facts &its = s.facts(animal);
            habitats |= (its.habitat != ANYWHERE) << its.habitat;
            have += need.what == OF_ANIMALS && is(need.habitat, its.habitat) &&
                    is(need.sort, its.sort) && is(need.points, its.points);
        }
        if (need.what == OF_HABITATS) have = __builtin_popcount(habitats);
        return std::max(0, need.at_least - have);
    }

    float effort(const State &s, int project) const {
        float sum = 0;
        for (const Need &need : s.setup->projects[project].needs)
            sum += missing(s, need) * need.effort;
        return sum;
    }
};

// A zoo's points, with the projects that it has met.
inline int total(const State &s, int zoo) {
    int sum = s.points(zoo);
    if (!s.setup->advanced) return sum;
    Census census(s, zoo);
    for (int project : {s.projects[zoo], s.shared_project})
        if (project && census.effort(s, project) == 0) sum += s.setup->projects[project].points;
    return sum;
}

inline int complete_exhibits(const State &s, int zoo) {
    int count = 0;
    for (const Stack &stack : s.stacks)
        count += stack.zoo == zoo && !is_aviary(s, stack) && animals_in(stack);
    return count;
}

inline bool anyone_at_goal(const State &s) {
    for (int zoo = 0; zoo < s.setup->zoos; zoo++)
        if (s.points(zoo) >= s.setup->goal) return true;
    return false;
}

// A zoo's share of the win, once the game is over.
inline float share_of_win(const State &s, int zoo) {
    if (s.setup->solo) return anyone_at_goal(s);
    auto standing = [&](int of) { return std::pair(total(s, of), complete_exhibits(s, of)); };
    auto own = standing(zoo);
    int level = 0;
    for (int other = 0; other < s.setup->zoos; other++) {
        if (standing(other) > own) return 0;
        level += standing(other) == own;
    }
    return 1.0f / level;
}
