// Games of the net against itself, their TD(lambda) targets, and training on them in batches.
#pragma once
#include "player.hpp"

constexpr float LAMBDA = 0.55;
// The reward of a narrow loss. It keeps the net playing for points when it can hardly win.
constexpr float CONSOLATION = 0.01;

// One step of a player's trajectory. `luck` is how far their next step turned out better than
// their best move could expect. Taking it out of the target removes the noise of draws and
// exploration.
struct Step {
    Sample sample;
    float chance, luck = 0;
};

inline float reward(const State &state, int zoo) {
    if (float share = share_of_win(state, zoo)) return share;
    int best = state.setup->solo ? state.setup->goal : 0;
    for (int other = 0; other < state.setup->zoos; other++)
        best = std::max(best, total(state, other));
    return CONSOLATION * std::exp2((total(state, zoo) - best) * state.setup->scale / 8);
}

// Plays one game, adds its samples, and returns the first player's share of the win.
// `noise` is the scale of the Gumbel noise that is added to each option's log odds.
inline float self_play(const Setup &setup, const Weights &weights, float noise, Rng &rng,
                       std::vector<Sample> &samples) {
    State state = new_game(setup, rng);
    std::vector<Step> trajectories[6];
    while (state.phase != OVER) {
        Unseen unseen;
        State seen = redact(state, unseen);
        Judge judge(weights, seen, unseen);
        Judge::Options options = judge.options(rng);
        const Judge::Option *chosen = nullptr;
        // One move in 16 has much more noise, so that the net learns the value of bad moves too.
        float spread = noise * (rng.below(16) ? 1 : 8);
        float best = NEVER, best_with_noise = NEVER;
        for (const Judge::Option &option : options) {
            float odds = option.odds - spread * std::log(-std::log(rng.uniform()));
            if (odds > best_with_noise) {
                best_with_noise = odds;
                chosen = &option;
            }
            best = std::max(best, option.odds);
        }
        int seat = state.seat;
        for (const Move &move : chosen->action) play(state, move);
        Step step;
        step.chance = sigmoid(judge.is_blind_draw(chosen->action[0])
                                  ? judge.odds_with(state.hand().last(), &step.sample)
                                  : judge.odds(chosen->action, &step.sample));
        if (!trajectories[seat].empty())
            trajectories[seat].back().luck = step.chance - sigmoid(best);
        if (!step.sample.increments.empty()) trajectories[seat].push_back(std::move(step));
    }
    for (int seat = 0; seat < setup.seats; seat++) {
        float lambda_return = reward(state, state.zoo_of(seat));
        for (auto step = trajectories[seat].rbegin(); step != trajectories[seat].rend(); step++) {
            step->sample.target = lambda_return - step->luck;
            lambda_return = (1 - LAMBDA) * step->chance + LAMBDA * step->sample.target;
            samples.push_back(std::move(step->sample));
        }
    }
    return share_of_win(state, 0);
}

// One thread's training. Samples wait in a shuffle buffer, so that a batch comes from many games.
// Each is used once.
struct Worker {
    static constexpr size_t BUFFER_SIZE = 2048, BATCH_SIZE = 128;
    Rng rng;
    std::vector<Setup> setups;
    Optimizer optimizer;
    std::vector<Sample> buffer;

    // Plays so many games, updates the weights in place, and returns the mean squared error.
    float train(Weights &weights, int games, float rate, float noise) {
        double squared_errors = 0, samples_used = 0;
        for (int game = 0; game < games; game++) {
            self_play(setups[rng.below(setups.size())], weights, noise, rng, buffer);
            for (; buffer.size() > BUFFER_SIZE; samples_used += BATCH_SIZE) {
                for (size_t n = 0; n < BATCH_SIZE; n++) {
                    std::swap(buffer[rng.below(buffer.size())], buffer.back());
                    squared_errors += optimizer.backpropagate(weights, buffer.back());
                    buffer.pop_back();
                }
                optimizer.step(weights, rate);
            }
        }
        return squared_errors / std::max(samples_used, 1.0);
    }
};
