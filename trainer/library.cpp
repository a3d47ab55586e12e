// What compiled.py calls. Set-ups and states come and go as arrays of integers.
#include "self_play.hpp"

// A fraction is encoded in millionths.
constexpr float MILLION = 1e6;

struct Reader {
    const int64_t *at;

    template <class... T> void operator()(T &...values) { ((values = *at++), ...); }
    float fraction() { return *at++ / MILLION; }
    int count() { return *at++; }
};

struct Writer {
    int64_t *at;

    template <class... T> void operator()(const T &...values) { ((*at++ = values), ...); }
};

// Reads or writes each field of a state, in the order of `encode_state` in compiled.py.
template <class Stream> void visit(Stream &stream, State &state) {
    auto cards = [&](auto &list) {
        stream(list.size);
        for (auto &card : list) stream(card);
    };
    stream(state.first, state.seat, state.phase, state.pending, state.host, state.idle_turns,
           state.enclosures, state.seed);
    stream(state.shared_project, state.next_project);
    for (int seat = 0; seat < state.setup->seats; seat++) {
        stream(state.skips[seat]);
        cards(state.hands[seat]);
    }
    for (int zoo = 0; zoo < state.setup->zoos; zoo++) {
        stream(state.projects[zoo]);
        cards(state.offers[zoo]);
    }
    for (int pile = 0; pile < state.setup->piles; pile++) cards(state.market[pile]);
    cards(state.deck);
    cards(state.discard);
    stream(state.stacks.size);
    for (Stack &stack : state.stacks) {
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
    for (CardFacts &card : setup.cards) {
        read(card.category, card.habitat, card.points, card.is_boost, card.copies, card.slot);
        setup.of_category[card.category] = &card - setup.cards.data();
    }
    setup.projects.resize(read.count());
    for (Project &project : setup.projects) {
        read(project.points);
        project.needs.resize(read.count());
        for (Need &need : project.needs) {
            read(need.what, need.at_least, need.habitat, need.category, need.points, need.pair[0],
                 need.pair[1]);
            need.effort = read.fraction();
        }
    }
    return setup;
}

State read_state(Reader &read, const Setup &setup) {
    State state{};
    state.setup = &setup;
    visit(read, state);
    return state;
}

extern "C" {

// For each legal move, writes a length, whether each zoo has won, and the state after the move.
// Returns how many integers it wrote.
int successors(const int64_t *given, int64_t *written) {
    Reader read{given};
    Setup setup = read_setup(read);
    State state = read_state(read, setup);
    Writer write{written};
    for (const Move &move : legal_moves(state)) {
        State after = state;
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
    float wins = 0;
    for (int game = 0; game < games; game++) {
        Rng deal{Rng{uint64_t(game)}.next()};
        std::vector<Sample> unused;
        wins += self_play(setup, *weights, 0, deal, unused);
    }
    return wins / games;
}

Worker *new_worker(uint64_t seed, const int64_t *given) {
    Reader read{given};
    Worker *worker = new Worker{{seed}, std::vector<Setup>(read.count())};
    for (Setup &setup : worker->setups) setup = read_setup(read);
    return worker;
}

void delete_worker(Worker *worker) { delete worker; }

float train(Worker *worker, Weights *weights, int games, float rate, float noise) {
    return worker->train(*weights, games, rate, noise);
}
}
