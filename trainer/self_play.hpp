// Games of the net against itself, and what it should have thought in them: TD(lambda).
#pragma once
#include "player.hpp"

constexpr float LAMBDA = 0.55;
// What a narrow loss is worth. It keeps the net playing for points when it can hardly win.
constexpr float CONSOLATION = 0.01;

// A position that a player came to. `luck` is how far what followed was better than it might have
// been expected to be, had they played their best.
struct Moment {
    Sample sample;
    float chance, luck = 0;
};

inline float result(const State &s, int zoo) {
    if (float share = share_of_win(s, zoo)) return share;
    int best = s.setup->solo ? s.setup->goal : 0;
    for (int other = 0; other < s.setup->zoos; other++) best = std::max(best, total(s, other));
    return CONSOLATION * std::exp2((total(s, zoo) - best) * s.setup->scale / 8);
}

// Gives the first player's share of the win. `noise` is in log odds.
inline float self_play(const Setup &setup, const Weights &weights, float noise, Rng &rng,
                       std::vector<Sample> &samples) {
    State s = new_game(setup, rng);
    std::vector<Moment> moments[6];
    while (s.phase != OVER) {
        Unseen unseen;
        State seen = redact(s, unseen);
        Judge judge(weights, seen, unseen);
        Judge::Options options = judge.options(rng);
        const Judge::Option *chosen = nullptr;
        // Now and then a wild move, so that the net knows what is wrong with those too.
        float spread = noise * (rng.below(16) ? 1 : 8), best = NEVER, luckiest = NEVER;
        for (const Judge::Option &option : options) {
            float odds = option.odds - spread * std::log(-std::log(rng.share()));
            if (odds > luckiest) luckiest = odds, chosen = &option;
            best = std::max(best, option.odds);
        }
        int seat = s.seat;
        for (const Move &move : chosen->action) play(s, move);
        Moment moment;
        moment.chance = chance_of(judge.is_blind(chosen->action[0])
                                      ? judge.odds_with(s.hand().last(), &moment.sample)
                                      : judge.odds(chosen->action, &moment.sample));
        if (!moments[seat].empty()) moments[seat].back().luck = moment.chance - chance_of(best);
        if (!moment.sample.tokens.empty()) moments[seat].push_back(std::move(moment));
    }
    for (int seat = 0; seat < setup.seats; seat++) {
        float ahead = result(s, s.zoo_of(seat));
        for (auto moment = moments[seat].rbegin(); moment != moments[seat].rend(); moment++) {
            moment->sample.target = ahead - moment->luck;
            ahead = (1 - LAMBDA) * moment->chance + LAMBDA * moment->sample.target;
            samples.push_back(std::move(moment->sample));
        }
    }
    return share_of_win(s, 0);
}

// Samples wait in a pool, so that a batch comes from many games. Each is studied once.
struct School {
    static constexpr size_t POOL = 2048, BATCH = 128;
    Rng rng;
    std::vector<Setup> setups;
    Learner learner;
    std::vector<Sample> pool;

    // Gives the mean squared error.
    float train(Weights &weights, int games, float rate, float noise) {
        double errors = 0, studied = 0;
        for (int game = 0; game < games; game++) {
            self_play(setups[rng.below(setups.size())], weights, noise, rng, pool);
            for (; pool.size() > POOL; studied += BATCH) {
                for (size_t n = 0; n < BATCH; n++) {
                    std::swap(pool[rng.below(pool.size())], pool.back());
                    errors += learner.study(weights, pool.back());
                    pool.pop_back();
                }
                learner.step(weights, rate);
            }
        }
        return errors / std::max(studied, 1.0);
    }
};
