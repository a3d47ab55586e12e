// The cards and the state of a game, as in zooon/engine/zoo_on.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <vector>

#include "columns.hpp"

// A vector that is copied without allocating, and knows the most that it can hold.
template <class T, int N> struct List {
    int size = 0;
    T items[N];

    T *begin() { return items; }
    T *end() { return items + size; }
    const T *begin() const { return items; }
    const T *end() const { return items + size; }
    T &operator[](int at) { return items[at]; }
    const T &operator[](int at) const { return items[at]; }
    const T &last() const { return items[size - 1]; }
    void add(const T &item) { items[size++] = item; }
    T pop() { return items[--size]; }
    int count(const T &item) const { return std::count(begin(), end(), item); }
    // Whether no earlier item equals this one.
    bool is_first(int at) const { return std::find(begin(), end(), items[at]) == items + at; }
    void erase(int at) {
        std::copy(items + at + 1, end(), items + at);
        size--;
    }
    void remove(const T &item) {
        if (T *found = std::find(begin(), end(), item); found != end()) erase(found - items);
    }
};

// SplitMix64, with the engine's own shuffle.
struct Rng {
    uint64_t state;

    uint64_t next() {
        uint64_t mixed = state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }
    int below(int limit) { return next() % limit; }
    // A number strictly between 0 and 1.
    float uniform() { return ((next() >> 41) + 0.5f) / (1 << 23); }
    template <class T> void shuffle(T *items, int count) {
        unsigned __int128 span = 0;
        uint64_t bits = 0;
        for (int size = count; size > 1; size--) {
            if (span < 1ull << 32) {
                bits = next();
                span = (unsigned __int128)1 << 64;
            }
            std::swap(items[size - 1], items[bits % size]);
            bits /= size;
            span /= size;
        }
    }
};

// Cards are numbered in order of name. 0 is a face-down card, and in a stack no card at all.
using Card = uint8_t;
constexpr Card FACE_DOWN = 0;
constexpr int MAX_CARDS = 96;
// The habitat of a card that has none. It is also the index of the net's common row.
constexpr int ANYWHERE = TRAINED_HABITAT_COUNT;
// Stands for a number that is left open, or that there is none of.
constexpr int ANY = -1;
using Hand = List<Card, 12>;
// The top of a pile is its last item.
using Pile = List<Card, 220>;

// What the rules need to know of a card. `category` is one of CARD_CATEGORIES in columns.py.
struct CardFacts {
    int category, habitat, points, is_boost, copies;
    // In solo, the animals that share a slot have its number, and all other cards 0.
    int slot;

    bool is_animal() const { return category <= OMNIVORE; }
    bool is_living() const { return category <= BIRD; }
    bool is_food() const { return category >= MEAT && category <= CHEF; }
    bool starts_stack() const { return category >= AVIARY && category <= TRAINER; }
    bool is_action() const { return category > HIDDEN; }
    // What a swap or a theft takes the card for: BIRD stands for any animal, and MEAT for any food.
    int family() const {
        if (is_living()) return BIRD;
        return is_food() ? MEAT : category;
    }
};

enum Measure { OF_ANIMALS, OF_HABITATS, OF_EXHIBITS, OF_PAIRS, OF_AVIARIES };
// One condition of a project. `effort` is what it takes to come one nearer to meeting it.
struct Need {
    int what, at_least, habitat, category, points, pair[2];
    float effort;
};
struct Project {
    int points;
    std::vector<Need> needs;
};

struct Setup {
    int seats, zoos, piles, goal, advanced, solo, enclosures;
    // Points are multiplied by this, so that any set's are like the usual ones.
    float scale;
    std::vector<CardFacts> cards;
    // Project 0 is none.
    std::vector<Project> projects;
    // A card of each category. POINTS_OFFSET is the number of categories.
    Card of_category[POINTS_OFFSET];
};

// A place for one animal, on its food. A bird has no food.
struct Spot {
    Card food, animal;
    uint8_t babies, fleas;
};
struct Stack {
    uint8_t zoo, security;
    Card base, habitat;
    List<Spot, 9> spots;
};

enum Phase { KEEP, DRAW, ACT, REFRESH, BOOST, OVER };

struct State {
    const Setup *setup;
    int first, seat, phase;
    // The boost that waits for its second step, and the seat that it was played on.
    int pending, host;
    int idle_turns, enclosures;
    int skips[6], projects[6], shared_project, next_project;
    uint64_t seed;
    List<uint8_t, 3> offers[6];
    // `known` is what the others remember of a hand.
    Hand hands[6], known[6];
    // The seat that knows the top of the deck, and how many cards of it.
    int scout, scouted;
    Pile deck, discard, market[3];
    // The stacks of all zoos are in this one list.
    List<Stack, 56> stacks;

    const CardFacts &facts(Card card) const { return setup->cards[card]; }
    int category(Card card) const { return facts(card).category; }
    int zoo_of(int of_seat) const { return of_seat % setup->zoos; }
    // The zoo of the deciding seat.
    int own() const { return zoo_of(seat); }
    Hand &hand() { return hands[seat]; }
    const Hand &hand() const { return hands[seat]; }

    int worth(const Spot &spot) const {
        if (!spot.animal) return 0;
        return std::max(0, facts(spot.animal).points + 2 * (spot.babies - spot.fleas));
    }
    int points(int zoo) const {
        int sum = 0;
        for (const Stack &stack : stacks) {
            if (stack.zoo != zoo) continue;
            sum += facts(stack.base).points;
            for (const Spot &spot : stack.spots) sum += worth(spot);
        }
        return sum;
    }
};
