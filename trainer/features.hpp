// A position as the net's inputs. It follows housing.py and features.py in zooon/bots/zoo_on.
#pragma once
#include "rules.hpp"

// One input that is not zero. `row` is a habitat's, or ANYWHERE for the common row.
struct Increment {
    uint16_t row, column;
    float amount;
};

struct Increments : List<Increment, 512> {
    // The common row has the second half of the columns.
    void put(int row, int column, float amount = 1) {
        if (row == ANYWHERE) column += COLUMN_COUNT;
        if (amount) add({uint16_t(row), uint16_t(column), amount});
    }
    void put_flag(int column, bool is_set) {
        if (is_set) put(ANYWHERE, column);
    }
    // Shares the amount between the two knots of the ramp that are nearest to the value.
    void put(const Ramp &ramp, float value, int shift = 0, float amount = 1) {
        float at = std::clamp((value - ramp.lowest) / ramp.step, 0.0f, ramp.knots - 1.0f);
        int below = std::min(int(at), ramp.knots - 2), column = shift + ramp.first + below;
        float upper = (at - below) * amount;
        put(ANYWHERE, column, amount - upper);
        put(ANYWHERE, column + 1, upper);
    }
    void put_card(const State &state, Card card, int first, float amount = 1) {
        const CardFacts &facts = state.facts(card);
        put(facts.habitat, first + facts.category, amount);
        if (facts.is_living())
            put(facts.habitat, first + POINTS_OFFSET + facts.category,
                amount * facts.points * state.setup->scale / 10);
    }
};

// What an animal needs first to be housed. AFTER_HOST is beside one that the plan has housed.
enum Route { READY, NEEDS_FOOD, NEEDS_HABITAT, NEEDS_ENCLOSURE, AFTER_HOST, NO_ROUTE };
// How many cards each route plays.
constexpr int STEPS[] = {1, 2, 3, 4, 2};

// How one animal is to be housed, and the habitat and food from the hand that this takes.
struct AnimalPlan {
    Card animal, habitat, food;
    int route, home_index;
    bool lacks_habitat, lacks_food;

    int cost() const { return 2 * STEPS[route] + (lacks_habitat ? 6 : 0) + (lacks_food ? 3 : 0); }
};

inline int route(const State &state, const Stack &stack, Card animal) {
    if (!stack.habitat) return NEEDS_HABITAT;
    if (!is_welcome(state, stack, animal)) return NO_ROUTE;
    if (animals_in(stack) == stack.spots.size) return NEEDS_FOOD;
    return meal_for(state, stack, animal) >= 0 ? READY : NO_ROUTE;
}

// The animals of a hand, each with the plan that houses it, and what that leaves over.
struct Housing {
    const State &state;
    Hand spare;
    // The stacks that still have room.
    List<const Stack *, 56> sites;
    List<AnimalPlan, 12> animal_plans;
    // The plans whose animal could still be joined by a second one.
    List<AnimalPlan, 12> hosts;

    Housing(const State &state, int seat) : state(state) {
        for (const Stack &stack : state.stacks)
            if (stack.zoo == state.zoo_of(seat) && !is_aviary(state, stack) &&
                (!stack.habitat || takes_food(state, stack) ||
                 animals_in(stack) < stack.spots.size))
                sites.add(&stack);
        for (Card card : state.hands[seat])
            if (!state.facts(card).is_animal()) spare.add(card);
        // The animals that bring the most points for their cost choose first.
        List<std::tuple<int, int, Card>, 12> order;
        for (Card card : state.hands[seat])
            if (state.facts(card).is_animal())
                order.add(
                    {-state.facts(card).points * 1000 / plan_for(card).cost(), order.size, card});
        std::sort(order.begin(), order.end());
        for (auto [rank, at, animal] : order) take(plan_for(animal));
    }

    Card habitat_for(Card animal) const {
        Card wild = 0;
        int home = state.facts(animal).habitat;
        for (Card card : spare) {
            if (state.category(card) != HABITAT) continue;
            if (state.facts(card).habitat == ANYWHERE) wild = card;
            else if (home == ANYWHERE || home == state.facts(card).habitat) return card;
        }
        return wild;
    }

    Card food_for(Card animal) const {
        Card meat = state.setup->of_category[MEAT];
        Card vegetables = state.setup->of_category[VEGETABLES];
        int meats = state.category(animal) == HERBIVORE ? 0 : spare.count(meat);
        int greens = state.category(animal) == CARNIVORE ? 0 : spare.count(vegetables);
        if (meats || greens) return meats >= greens ? meat : vegetables;
        return spare.count(state.setup->of_category[CHEF]) ? state.setup->of_category[CHEF] : 0;
    }

    AnimalPlan plan_for(Card animal) const {
        AnimalPlan animal_plan{animal, 0, 0, NEEDS_ENCLOSURE, ANY};
        for (int at = 0; at < sites.size; at++)
            if (int found = route(state, *sites[at], animal); found < animal_plan.route) {
                animal_plan.route = found;
                animal_plan.home_index = at;
            }
        for (int at = 0; at < hosts.size && state.category(animal) != CARNIVORE; at++)
            if ((animal_plan.route == NEEDS_HABITAT || animal_plan.route == NEEDS_ENCLOSURE) &&
                state.facts(hosts[at].animal).habitat == state.facts(animal).habitat) {
                animal_plan.route = AFTER_HOST;
                animal_plan.home_index = at;
                animal_plan.lacks_habitat = hosts[at].lacks_habitat;
            }
        if (animal_plan.route == NEEDS_HABITAT || animal_plan.route == NEEDS_ENCLOSURE) {
            animal_plan.habitat = habitat_for(animal);
            animal_plan.lacks_habitat = !animal_plan.habitat;
        }
        if (animal_plan.route != READY) {
            animal_plan.food = food_for(animal);
            animal_plan.lacks_food = !animal_plan.food;
        }
        return animal_plan;
    }

    void take(const AnimalPlan &animal_plan) {
        animal_plans.add(animal_plan);
        if (animal_plan.habitat) spare.remove(animal_plan.habitat);
        if (animal_plan.food) spare.remove(animal_plan.food);
        if (animal_plan.route == AFTER_HOST) return hosts.erase(animal_plan.home_index);
        bool is_first =
            animal_plan.home_index == ANY || !animals_in(*sites[animal_plan.home_index]);
        if (animal_plan.home_index != ANY) sites.erase(animal_plan.home_index);
        if (is_first && state.category(animal_plan.animal) != CARNIVORE) hosts.add(animal_plan);
    }

    // The points of the best animal that lacks this card.
    int best_animal_waiting_for(Card card) const {
        int points = 0, land = state.facts(card).habitat;
        for (const AnimalPlan &animal_plan : animal_plans) {
            const CardFacts &facts = state.facts(animal_plan.animal);
            bool suits = land == ANYWHERE || facts.habitat == ANYWHERE || land == facts.habitat;
            bool is_wanted = state.category(card) == HABITAT
                                 ? animal_plan.lacks_habitat && suits
                                 : animal_plan.lacks_food && eats(state, animal_plan.animal, card);
            if (is_wanted) points = std::max(points, facts.points);
        }
        return points;
    }
};

inline void put_animal_plan(const State &state, const AnimalPlan &animal_plan, int first,
                            Increments &increments) {
    const CardFacts &facts = state.facts(animal_plan.animal);
    // Each route has four groups of columns, by what the plan lacks.
    int lack = (animal_plan.lacks_habitat ? 2 : 0) + (animal_plan.lacks_food ? 1 : 0);
    first += ANIMAL_PLAN_WIDTH * (4 * animal_plan.route + lack);
    increments.put(facts.habitat, first + facts.category);
    increments.put(facts.habitat, first + ANIMAL_PLAN_WIDTH - 1,
               facts.points * state.setup->scale / 10);
}

inline void put_housing(const State &state, const Housing &housing, int shift,
                        Increments &increments) {
    for (const AnimalPlan &animal_plan : housing.animal_plans)
        put_animal_plan(state, animal_plan, shift + ANIMAL_PLANS, increments);
    for (int at = 0; at < housing.spare.size; at++) {
        const Card *cards = housing.spare.items;
        int earlier = std::count(cards, cards + at, cards[at]);
        increments.put_card(state, cards[at],
                            shift + SPARE_CARDS + CARD_WIDTH * std::min(earlier, 2));
    }
    int bare = 0;
    for (const Stack *site : housing.sites) {
        int row = state.facts(site->habitat).habitat, food = 0;
        for (const Spot &spot : site->spots)
            if (spot.animal) row = std::min(row, state.facts(spot.animal).habitat);
            else if (!food) food = 1 + state.category(spot.food) - MEAT;
        if (!site->habitat) increments.put(ANYWHERE, shift + BARE_ENCLOSURES + std::min(bare++, 2));
        else increments.put(row, shift + OPEN_EXHIBITS + 4 * animals_in(*site) + food);
        if (state.category(site->base) == TRAINER) increments.put(row, shift + OPEN_TRAINER);
    }
}

// How far the zoo is from the goal: now, after the animals that lack nothing, and after all.
inline void put_race(const State &state, int zoo, const Housing &housing, int shift,
                     Increments &increments) {
    bool has_aviary = false;
    int stealable = 0;
    for (const Stack &stack : state.stacks) {
        if (stack.zoo != zoo) continue;
        if (is_aviary(state, stack)) has_aviary = true;
        for (const Spot &spot : stack.spots)
            if (state.setup->advanced && spot.animal && !stack.security &&
                state.worth(spot) <= MAX_STOLEN_WORTH)
                stealable++;
    }
    int needed = state.setup->goal - state.points(zoo), sure = 0, hoped = 0, steps = 0;
    auto gain = [&](int points, int more_steps) {
        if (sure < needed) steps += more_steps;
        sure += points;
    };
    for (const AnimalPlan &animal_plan : housing.animal_plans)
        if (animal_plan.lacks_habitat || animal_plan.lacks_food)
            hoped += state.facts(animal_plan.animal).points;
        else gain(state.facts(animal_plan.animal).points, STEPS[animal_plan.route]);
    bool birds_fit = has_aviary || housing.spare.count(state.setup->of_category[AVIARY]);
    for (Card card : housing.spare)
        if (state.category(card) == AVIARY || (state.category(card) == BIRD && birds_fit))
            gain(state.facts(card).points, 1);
    float scale = state.setup->scale;
    increments.put_flag(shift + HAS_AVIARY, has_aviary);
    increments.put(ANYWHERE, shift + EXHIBITS, complete_exhibits(state, zoo) / 4.0f);
    increments.put(ANYWHERE, shift + STEALABLE, stealable / 2.0f);
    increments.put(POINTS_NEEDED, needed * scale, shift);
    increments.put(POINTS_NEEDED_COARSE, needed * scale, shift);
    increments.put(POINTS_NEEDED_AFTER_SURE, (needed - sure) * scale, shift);
    increments.put(POINTS_NEEDED_IF_ALL_HOUSED, (needed - sure - hoped) * scale, shift);
    increments.put(ANYWHERE, shift + SURE_POINTS, sure * scale / 10);
    if (sure >= needed) increments.put(PLAYS_TO_GOAL, steps, shift);
}

inline void put_projects(const State &state, int seat, int shift, Increments &increments) {
    Census now(state, state.zoo_of(seat)), later = now;
    for (Card card : state.hands[seat])
        if (state.facts(card).is_living() && !state.facts(card).is_boost) {
            later.animals.add(card);
            if (state.category(card) == BIRD) later.aviaries++;
            else later.exhibits++;
        }
    for (int project : {state.projects[state.zoo_of(seat)], state.shared_project}) {
        if (!project) continue;
        float amount = state.setup->projects[project].points * state.setup->scale / 10;
        increments.put(PROJECT_WORK_LEFT, now.effort(state, project), shift, amount);
        increments.put(PROJECT_WORK_LEFT_AFTER_HAND, later.effort(state, project), shift, amount);
    }
}

// `place` is 0 for the player's own zoo, 1 for the next player's, and 2 for the leader's.
inline void put_zoo(const State &state, int seat, const Housing &housing, int place,
                    Increments &increments) {
    int shift = ZOOS_START + ZOO_WIDTH * place;
    put_housing(state, housing, shift, increments);
    put_race(state, state.zoo_of(seat), housing, shift, increments);
    if (state.setup->advanced) put_projects(state, seat, shift, increments);
}

// What a player's own moves seldom change: the table's rules and the rivals.
struct Rivals {
    // The next seat, the seat with most points among the other rivals, and any rival's best total.
    int next, leader = ANY, best = 0;
    Housing housing;

    Rivals(const State &state, int seat)
        : next((seat + 1) % state.setup->seats), housing(state, next) {
        for (int step = 1; step < state.setup->zoos; step++) {
            int other = (seat + step) % state.setup->seats, zoo = state.zoo_of(other);
            best = std::max(best, total(state, zoo));
            if (step > 1 &&
                (leader == ANY || state.points(zoo) > state.points(state.zoo_of(leader))))
                leader = other;
        }
    }

    void put(const State &state, int seat, Increments &increments) const {
        const Setup &setup = *state.setup;
        increments.put(ANYWHERE, ALWAYS);
        increments.put(ANYWHERE, PILES + setup.piles - 1);
        if (setup.solo) return;
        increments.put(ANYWHERE, PLAYERS + setup.seats - 1);
        increments.put_flag(TEAMS, setup.zoos < setup.seats);
        increments.put_flag(ADVANCED, setup.advanced);
        increments.put(ANYWHERE,
                   LATER_SEATS_IN_ROUND + (state.first - seat - 1 + setup.seats) % setup.seats);
        put_zoo(state, next, housing, 1, increments);
        if (leader != ANY) put_zoo(state, leader, Housing(state, leader), 2, increments);
        for (int step = 2; step < setup.zoos; step++)
            if (int other = (seat + step) % setup.seats; other != leader)
                increments.put(REMAINING_ZOOS_POINTS_NEEDED,
                           (setup.goal - state.points(state.zoo_of(other))) * setup.scale);
    }
};

// An unseen card counts by how often it would come in so many draws.
inline float per_unseen(const Unseen &unseen) {
    float count = 0;
    for (float copies : unseen) count += copies;
    return UNSEEN_SCALED_TOTAL / std::max(count, 1.0f);
}

inline void put_unseen(const State &state, const Unseen &unseen, Increments &increments) {
    float sums[TRAINED_HABITAT_COUNT + 1][CARD_WIDTH] = {}, each = per_unseen(unseen);
    Increments all;
    for (Card card = 1; card < state.setup->cards.size(); card++)
        all.put_card(state, card, 0, unseen[card] * each);
    for (const Increment &increment : all)
        sums[increment.row][increment.column % COLUMN_COUNT] += increment.amount;
    for (int row = 0; row <= TRAINED_HABITAT_COUNT; row++)
        for (int column = 0; column < CARD_WIDTH; column++)
            increments.put(row, UNSEEN + column, sums[row][column]);
}

// What a player could do with the top card of a pile: house it, or fill a lack with it.
inline void put_use(const State &state, const Housing &housing, Card top, int first,
                    Increments &increments) {
    const CardFacts &facts = state.facts(top);
    if (facts.is_animal()) put_animal_plan(state, housing.plan_for(top), first, increments);
    else if (facts.category == HABITAT || facts.is_food()) {
        int column = first + ALL_ANIMAL_PLANS_WIDTH + (facts.is_food() ? 1 : 0);
        increments.put(facts.habitat, column,
                   housing.best_animal_waiting_for(top) * state.setup->scale / 10);
    }
}

// Puts all that a player's own move changes. Returns the baseline: a rough guess at the log odds,
// to which the net's output is added.
inline float put_own(const State &state, int seat, const Rivals &rivals, Increments &increments) {
    const Setup &setup = *state.setup;
    Housing housing(state, seat);
    put_zoo(state, seat, housing, 0, increments);
    for (int pile = 0; pile < setup.piles; pile++) {
        const Pile &cards = state.market[pile];
        for (int depth = 0; depth < std::min(cards.size, setup.solo ? SOLO_PILE_DEPTH : PILE_DEPTH); depth++)
            increments.put_card(state, cards[cards.size - 1 - depth],
                            MARKET + CARD_WIDTH * std::min(depth, 2));
        if (cards.size)
            put_use(state, housing, cards.last(), TOP_CARD_USEFULNESS_START, increments);
        if (cards.size && !setup.solo)
            put_use(state, rivals.housing, cards.last(),
                    TOP_CARD_USEFULNESS_START + TOP_CARD_USEFULNESS_WIDTH, increments);
    }
    if (state.pending) increments.put_card(state, state.pending, PENDING_BOOST);
    increments.put(DECK_COARSE, state.deck.size);
    increments.put_flag(HAS_DRAWN, state.seat == seat && state.phase == ACT);
    if (setup.solo) {
        increments.put(DECK, state.deck.size);
        return (state.deck.size - (setup.goal - state.points(0)) * setup.scale) / 10;
    }
    increments.put(ENCLOSURES_LEFT, state.enclosures);
    increments.put(ANYWHERE,
                   TURNS_UNTIL_OWN_TURN + (seat - state.seat + setup.seats) % setup.seats);
    for (int other = 0; other < setup.seats; other++) {
        int place = 3;
        if (other == seat) place = 0;
        else if (other == rivals.next) place = 1;
        else if (other == rivals.leader) place = 2;
        increments.put(ANYWHERE, SKIPS + place, state.skips[other]);
    }
    float lead = (total(state, state.zoo_of(seat)) - rivals.best) * setup.scale;
    increments.put(LEAD, lead);
    increments.put(LEAD_COARSE, lead);
    return lead / 10;
}
