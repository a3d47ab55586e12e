// What compiled.py calls. Set-ups and states come and go as rows of integers.
#include "self_play.hpp"

// A fraction comes as so many parts of this.
constexpr float WHOLE = 1e6;

struct Reader {
    const int64_t *at;

    template <class... T> void operator()(T &...values) { ((values = *at++), ...); }
    float fraction() { return *at++ / WHOLE; }
    int count() { return *at++; }
};

struct Writer {
    int64_t *at;

    template <class... T> void operator()(const T &...values) { ((*at++ = values), ...); }
};

template <class Stream> void visit(Stream &stream, State &s) {
    auto cards = [&](auto &list) {
        stream(list.size);
        for (auto &card : list) stream(card);
    };
    stream(s.first, s.seat, s.phase, s.pending, s.host, s.idle_turns, s.enclosures, s.seed);
    stream(s.shared_project, s.next_project);
    for (int seat = 0; seat < s.setup->seats; seat++) stream(s.skips[seat]), cards(s.hands[seat]);
    for (int zoo = 0; zoo < s.setup->zoos; zoo++) stream(s.projects[zoo]), cards(s.offers[zoo]);
    for (int pile = 0; pile < s.setup->piles; pile++) cards(s.market[pile]);
    cards(s.deck), cards(s.discard), stream(s.stacks.size);
    for (Stack &stack : s.stacks) {
        stream(stack.zoo, stack.security, stack.base, stack.habitat, stack.spots.size);
        for (Spot &spot : stack.spots) stream(spot.food, spot.animal, spot.babies, spot.fleas);
    }
}

Setup read_setup(Reader &read) {
    Setup setup{};
    read(setup.seats, setup.zoos, setup.piles, setup.goal, setup.advanced, setup.solo,
         setup.enclosures);
    setup.scale = read.fraction();
    setup.cards.resize(read.count());
    for (Facts &card : setup.cards) {
        read(card.sort, card.habitat, card.points, card.is_boost, card.copies, card.slot);
        setup.of_sort[card.sort] = &card - setup.cards.data();
    }
    setup.projects.resize(read.count());
    for (Project &project : setup.projects) {
        read(project.points), project.needs.resize(read.count());
        for (Need &need : project.needs) {
            read(need.what, need.at_least, need.habitat, need.sort, need.points, need.pair[0],
                 need.pair[1]);
            need.effort = read.fraction();
        }
    }
    return setup;
}

State read_state(Reader &read, const Setup &setup) {
    State s{};
    s.setup = &setup, visit(read, s);
    return s;
}

extern "C" {

// Writes the state after each legal move: its length, each zoo's share of a win, and itself.
int successors(const int64_t *given, int64_t *written) {
    Reader read{given};
    Setup setup = read_setup(read);
    State s = read_state(read, setup);
    Writer write{written};
    for (const Move &move : legal_moves(s)) {
        State after = s;
        play(after, move);
        std::sort(after.discard.begin(), after.discard.end());
        std::stable_sort(after.stacks.begin(), after.stacks.end(),
                         [](const Stack &one, const Stack &other) { return one.zoo < other.zoo; });
        int64_t *length = write.at++;
        for (int zoo = 0; zoo < setup.zoos; zoo++)
            write(after.phase == OVER && share_of_win(after, zoo) > 0);
        visit(write, after);
        *length = write.at - length - 1;
    }
    return write.at - written;
}

// The log odds of a position as its decider sees it. The unseen cards come after it.
float odds(const int64_t *given, const Weights *weights) {
    Reader read{given};
    Setup setup = read_setup(read);
    State seen = read_state(read, setup);
    Unseen unseen{};
    for (size_t card = 0; card < setup.cards.size(); card++) unseen[card] = read.fraction();
    return Judge(*weights, seen, unseen).odds(seen, false);
}

// How often the first player wins.
float win_rate(const int64_t *given, const Weights *weights, int games) {
    Reader read{given};
    Setup setup = read_setup(read);
    Rng rng{0};
    float wins = 0;
    for (std::vector<Sample> unused; rng.state < uint64_t(games); rng.state++, unused.clear()) {
        Rng deal{Rng(rng).next()};
        wins += self_play(setup, *weights, 0, deal, unused);
    }
    return wins / games;
}

School *open_school(uint64_t seed, const int64_t *given) {
    Reader read{given};
    School *school = new School{{seed}, std::vector<Setup>(read.count())};
    for (Setup &setup : school->setups) setup = read_setup(read);
    return school;
}

void close_school(School *school) { delete school; }

float train(School *school, Weights *weights, int games, float rate, float noise) {
    return school->train(*weights, games, rate, noise);
}
}
