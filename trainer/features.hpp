// A position as the net's inputs. It follows housing.py and features.py, line for line.
#pragma once
#include "rules.hpp"

struct Token {
    uint16_t row, column;
    float amount;
};

struct Tokens : List<Token, 512> {
    // The common row has the second half of the columns.
    void put(int row, int column, float amount = 1) {
        if (amount) add({uint16_t(row), uint16_t(column + COLUMNS * (row == ANYWHERE)), amount});
    }
    void put(const Ramp &ramp, float value, int shift = 0, float amount = 1) {
        float at = std::clamp((value - ramp.lowest) / ramp.step, 0.0f, ramp.knots - 1.0f);
        int below = std::min(int(at), ramp.knots - 2), column = shift + ramp.first + below;
        float upper = (at - below) * amount;
        put(ANYWHERE, column, amount - upper), put(ANYWHERE, column + 1, upper);
    }
    void put_card(const State &s, Card card, int first, float amount = 1) {
        const Facts &its = s.facts(card);
        put(its.habitat, first + its.sort, amount);
        if (its.is_living())
            put(its.habitat, first + POINTS + its.sort, amount * its.points * s.setup->scale / 10);
    }
};

enum Route { READY, NEEDS_FOOD, NEEDS_HABITAT, NEEDS_ENCLOSURE, AFTER_HOST, NO_ROUTE };
constexpr int STEPS[] = {1, 2, 3, 4, 2};

struct Way {
    Card animal, habitat, food;
    int route, site;
    bool lacks_habitat, lacks_food;

    int toil() const { return 2 * STEPS[route] + 6 * lacks_habitat + 3 * lacks_food; }
};

inline int route(const State &s, const Stack &stack, Card animal) {
    if (!stack.habitat) return NEEDS_HABITAT;
    if (!is_welcome(s, stack, animal)) return NO_ROUTE;
    if (animals_in(stack) == stack.spots.size) return NEEDS_FOOD;
    return meal_for(s, stack, animal) >= 0 ? READY : NO_ROUTE;
}

// The animals of a hand, each with the way to its home, and what that leaves over.
struct Housing {
    const State &s;
    Hand spare;
    List<const Stack *, 56> sites;
    List<Way, 12> ways, hosts;

    Housing(const State &state, int seat) : s(state) {
        for (const Stack &stack : s.stacks)
            if (stack.zoo == s.zoo_of(seat) && !is_aviary(s, stack) &&
                (!stack.habitat || takes_food(s, stack) || animals_in(stack) < stack.spots.size))
                sites.add(&stack);
        for (Card card : s.hands[seat])
            if (!s.facts(card).is_animal()) spare.add(card);
        List<std::tuple<int, int, Card>, 12> order;
        for (Card card : s.hands[seat])
            if (s.facts(card).is_animal())
                order.add({-s.facts(card).points * 1000 / way_for(card).toil(), order.size, card});
        std::sort(order.begin(), order.end());
        for (auto [rank, at, animal] : order) take(way_for(animal));
    }

    Card habitat_for(Card animal) const {
        Card wild = 0;
        int home = s.facts(animal).habitat;
        for (Card card : spare) {
            if (s.sort(card) != HABITAT) continue;
            if (s.facts(card).habitat == ANYWHERE) wild = card;
            else if (home == ANYWHERE || home == s.facts(card).habitat) return card;
        }
        return wild;
    }

    Card food_for(Card animal) const {
        Card meat = s.setup->of_sort[MEAT], vegetables = s.setup->of_sort[VEGETABLES];
        int meats = s.sort(animal) == HERBIVORE ? 0 : spare.count(meat);
        int greens = s.sort(animal) == CARNIVORE ? 0 : spare.count(vegetables);
        if (meats || greens) return meats >= greens ? meat : vegetables;
        return spare.count(s.setup->of_sort[CHEF]) ? s.setup->of_sort[CHEF] : 0;
    }

    Way way_for(Card animal) const {
        Way way{animal, 0, 0, NEEDS_ENCLOSURE, ANY};
        for (int at = 0; at < sites.size; at++)
            if (int its = route(s, *sites[at], animal); its < way.route)
                way.route = its, way.site = at;
        for (int at = 0; at < hosts.size && s.sort(animal) != CARNIVORE; at++)
            if ((way.route == NEEDS_HABITAT || way.route == NEEDS_ENCLOSURE) &&
                s.facts(hosts[at].animal).habitat == s.facts(animal).habitat)
                way.route = AFTER_HOST, way.site = at, way.lacks_habitat = hosts[at].lacks_habitat;
        if (way.route == NEEDS_HABITAT || way.route == NEEDS_ENCLOSURE)
            way.lacks_habitat = !(way.habitat = habitat_for(animal));
        if (way.route != READY) way.lacks_food = !(way.food = food_for(animal));
        return way;
    }

    void take(const Way &way) {
        ways.add(way);
        if (way.habitat) spare.remove(way.habitat);
        if (way.food) spare.remove(way.food);
        if (way.route == AFTER_HOST) return hosts.erase(way.site);
        bool is_first = way.site == ANY || !animals_in(*sites[way.site]);
        if (way.site != ANY) sites.erase(way.site);
        if (is_first && s.sort(way.animal) != CARNIVORE) hosts.add(way);
    }

    // The points of the best animal that lacks this card.
    int wanted_for(Card card) const {
        int points = 0, land = s.facts(card).habitat;
        for (const Way &way : ways) {
            const Facts &its = s.facts(way.animal);
            bool suits = land == ANYWHERE || its.habitat == ANYWHERE || land == its.habitat;
            if (s.sort(card) == HABITAT ? way.lacks_habitat && suits
                                        : way.lacks_food && eats(s, way.animal, card))
                points = std::max(points, its.points);
        }
        return points;
    }
};

inline void put_way(const State &s, const Way &way, int first, Tokens &tokens) {
    const Facts &its = s.facts(way.animal);
    first += WAY * (4 * way.route + 2 * way.lacks_habitat + way.lacks_food);
    tokens.put(its.habitat, first + its.sort);
    tokens.put(its.habitat, first + WAY - 1, its.points * s.setup->scale / 10);
}

inline void put_housing(const State &s, const Housing &housing, int shift, Tokens &tokens) {
    for (const Way &way : housing.ways) put_way(s, way, shift + PLANNED, tokens);
    for (int at = 0; at < housing.spare.size; at++) {
        const Card *cards = housing.spare.items;
        int earlier = std::count(cards, cards + at, cards[at]);
        tokens.put_card(s, cards[at], shift + SPARE + CARD * std::min(earlier, 2));
    }
    int bare = 0;
    for (const Stack *site : housing.sites) {
        int row = s.facts(site->habitat).habitat, food = 0;
        for (const Spot &spot : site->spots)
            if (spot.animal) row = std::min(row, s.facts(spot.animal).habitat);
            else if (!food) food = 1 + s.sort(spot.food) - MEAT;
        if (!site->habitat) tokens.put(ANYWHERE, shift + BARE + std::min(bare++, 2));
        else tokens.put(row, shift + OPEN + 4 * animals_in(*site) + food);
        if (s.sort(site->base) == TRAINER) tokens.put(row, shift + OPEN_TRAINER);
    }
}

inline void put_race(const State &s, int zoo, const Housing &housing, int shift, Tokens &tokens) {
    bool has_aviary = false;
    int stealable = 0;
    for (const Stack &stack : s.stacks) {
        if (stack.zoo != zoo) continue;
        has_aviary |= is_aviary(s, stack);
        for (const Spot &spot : stack.spots)
            stealable +=
                s.setup->advanced && spot.animal && !stack.security && s.worth(spot) <= MOST_WORTH;
    }
    int needed = s.setup->goal - s.points(zoo), sure = 0, hoped = 0, steps = 0;
    auto gain = [&](int points, int its_steps) {
        steps += its_steps * (sure < needed), sure += points;
    };
    for (const Way &way : housing.ways)
        if (way.lacks_habitat || way.lacks_food) hoped += s.facts(way.animal).points;
        else gain(s.facts(way.animal).points, STEPS[way.route]);
    bool birds_fit = has_aviary || housing.spare.count(s.setup->of_sort[AVIARY]);
    for (Card card : housing.spare)
        if (s.sort(card) == AVIARY || (s.sort(card) == BIRD && birds_fit))
            gain(s.facts(card).points, 1);
    float scale = s.setup->scale;
    tokens.put(ANYWHERE, shift + HAS_AVIARY, has_aviary);
    tokens.put(ANYWHERE, shift + EXHIBITS, complete_exhibits(s, zoo) / 4.0f);
    tokens.put(ANYWHERE, shift + STEALABLE, stealable / 2.0f);
    tokens.put(NEEDED, needed * scale, shift);
    tokens.put(NEEDED_ROUGHLY, needed * scale, shift);
    tokens.put(NEEDED_AFTER_SURE, (needed - sure) * scale, shift);
    tokens.put(NEEDED_AFTER_ALL, (needed - sure - hoped) * scale, shift);
    tokens.put(ANYWHERE, shift + SURE_POINTS, sure * scale / 10);
    if (sure >= needed) tokens.put(STEPS_TO_GOAL, steps, shift);
}

inline void put_projects(const State &s, int seat, int shift, Tokens &tokens) {
    Census now(s, s.zoo_of(seat)), later = now;
    for (Card card : s.hands[seat])
        if (s.facts(card).is_living() && !s.facts(card).is_boost)
            later.animals.add(card), (s.sort(card) == BIRD ? later.aviaries : later.exhibits)++;
    for (int project : {s.projects[s.zoo_of(seat)], s.shared_project}) {
        if (!project) continue;
        float amount = s.setup->projects[project].points * s.setup->scale / 10;
        tokens.put(PROJECT, now.effort(s, project), shift, amount);
        tokens.put(PROJECT_LATER, later.effort(s, project), shift, amount);
    }
}

inline void put_zoo(const State &s, int seat, const Housing &housing, int place, Tokens &tokens) {
    int shift = ZOOS + ZOO * place;
    put_housing(s, housing, shift, tokens);
    put_race(s, s.zoo_of(seat), housing, shift, tokens);
    if (s.setup->advanced) put_projects(s, seat, shift, tokens);
}

// What a player's own moves seldom change: the table's rules and the rivals.
struct Rivals {
    int next, leader = ANY, best = 0;
    Housing housing;

    Rivals(const State &s, int seat) : next((seat + 1) % s.setup->seats), housing(s, next) {
        for (int step = 1; step < s.setup->zoos; step++) {
            int other = (seat + step) % s.setup->seats, zoo = s.zoo_of(other);
            best = std::max(best, total(s, zoo));
            if (step > 1 && (leader == ANY || s.points(zoo) > s.points(s.zoo_of(leader))))
                leader = other;
        }
    }

    void put(const State &s, int seat, Tokens &tokens) const {
        const Setup &setup = *s.setup;
        tokens.put(ANYWHERE, ALWAYS);
        tokens.put(ANYWHERE, PILES + setup.piles - 1);
        if (setup.solo) return;
        tokens.put(ANYWHERE, PLAYERS + setup.seats - 1);
        tokens.put(ANYWHERE, TEAMS, setup.zoos < setup.seats);
        tokens.put(ANYWHERE, ADVANCED, setup.advanced);
        tokens.put(ANYWHERE, SEATS_AFTER + (s.first - seat - 1 + setup.seats) % setup.seats);
        put_zoo(s, next, housing, 1, tokens);
        if (leader != ANY) put_zoo(s, leader, Housing(s, leader), 2, tokens);
        for (int step = 2; step < setup.zoos; step++)
            if (int other = (seat + step) % setup.seats; other != leader)
                tokens.put(OTHERS_NEED, (setup.goal - s.points(s.zoo_of(other))) * setup.scale);
    }
};

// An unseen card counts by how often it would come in so many draws.
inline float per_unseen(const Unseen &unseen) {
    float count = 0;
    for (float copies : unseen) count += copies;
    return DRAWS / std::max(count, 1.0f);
}

inline void put_unseen(const State &s, const Unseen &unseen, Tokens &tokens) {
    float sums[HABITATS + 1][CARD] = {}, each = per_unseen(unseen);
    Tokens all;
    for (Card card = 1; card < s.setup->cards.size(); card++)
        all.put_card(s, card, 0, unseen[card] * each);
    for (const Token &token : all) sums[token.row][token.column % COLUMNS] += token.amount;
    for (int row = 0; row <= HABITATS; row++)
        for (int column = 0; column < CARD; column++)
            tokens.put(row, UNSEEN + column, sums[row][column]);
}

inline void put_use(const State &s, const Housing &housing, Card top, int first, Tokens &tokens) {
    const Facts &its = s.facts(top);
    if (its.is_animal()) put_way(s, housing.way_for(top), first, tokens);
    else if (its.sort == HABITAT || its.is_food())
        tokens.put(its.habitat, first + WAYS + its.is_food(),
                   housing.wanted_for(top) * s.setup->scale / 10);
}

// All that a player's own move changes. Gives the first impression, which the net corrects.
inline float put_own(const State &s, int seat, const Rivals &rivals, Tokens &tokens) {
    const Setup &setup = *s.setup;
    Housing housing(s, seat);
    put_zoo(s, seat, housing, 0, tokens);
    for (int pile = 0; pile < setup.piles; pile++) {
        const Pile &cards = s.market[pile];
        for (int depth = 0; depth < std::min(cards.size, setup.solo ? SOLO_DEPTH : DEPTH); depth++)
            tokens.put_card(s, cards[cards.size - 1 - depth], MARKET + CARD * std::min(depth, 2));
        if (cards.size) put_use(s, housing, cards.last(), USES, tokens);
        if (cards.size && !setup.solo) put_use(s, rivals.housing, cards.last(), USES + USE, tokens);
    }
    if (s.pending) tokens.put_card(s, s.pending, PENDING);
    tokens.put(DECK_ROUGHLY, s.deck.size);
    tokens.put(ANYWHERE, HAS_DRAWN, s.seat == seat && s.phase == ACT);
    if (setup.solo) {
        tokens.put(DECK, s.deck.size);
        return (s.deck.size - (setup.goal - s.points(0)) * setup.scale) / 10;
    }
    tokens.put(ENCLOSURES, s.enclosures);
    tokens.put(ANYWHERE, WAITING + (seat - s.seat + setup.seats) % setup.seats);
    for (int other = 0; other < setup.seats; other++) {
        int place = other == seat ? 0 : other == rivals.next ? 1 : other == rivals.leader ? 2 : 3;
        tokens.put(ANYWHERE, SKIPS + place, s.skips[other]);
    }
    float lead = (total(s, s.zoo_of(seat)) - rivals.best) * setup.scale;
    tokens.put(LEAD, lead), tokens.put(LEAD_ROUGHLY, lead);
    return lead / 10;
}
