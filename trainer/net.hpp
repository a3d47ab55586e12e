// The net of net.py, and how it learns.
#pragma once
#include <cstring>
#include <memory>

#include "features.hpp"

// In the order in which train.py cuts them apart.
struct Weights {
    float inputs[2 * COLUMNS][WIDTH];
    float middle[WIDTH][HIDDEN], bias[HIDDEN], output[HIDDEN];

    static constexpr int COUNT = (2 * COLUMNS + HIDDEN) * WIDTH + 2 * HIDDEN;
    float *flat() { return reinterpret_cast<float *>(this); }
};

inline float chance_of(float odds) { return 1 / (1 + std::exp(-odds)); }

// The first layer: a row for each habitat, and the common one that is added to each.
struct alignas(64) Rows {
    float of[HABITATS + 1][WIDTH];

    template <class Some> void add(const Weights &weights, const Some &tokens) {
        for (const Token token : tokens) {
            float *__restrict row = of[token.row];
            const float *__restrict column = weights.inputs[token.column];
            for (int unit = 0; unit < WIDTH; unit++) row[unit] += token.amount * column[unit];
        }
    }
};

struct alignas(64) Layers {
    float pooled[WIDTH] = {}, hidden[HIDDEN], odds = 0;

    Layers(const Weights &weights, const Rows &rows) {
        for (int row = 0; row < HABITATS; row++)
            for (int unit = 0; unit < WIDTH; unit++)
                pooled[unit] += std::max(0.0f, rows.of[row][unit] + rows.of[ANYWHERE][unit]);
        // Four sums, so that each addition need not wait for the last.
        constexpr int AT_ONCE = 4;
        using Units = float __attribute__((vector_size(4 * HIDDEN), aligned(4)));
        Units sums[AT_ONCE] = {};
        for (int unit = 0; unit < WIDTH; unit += AT_ONCE)
            for (int sum = 0; sum < AT_ONCE; sum++)
                sums[sum] += pooled[unit + sum] * *reinterpret_cast<const Units *>(weights.middle[unit + sum]);
        Units all = sums[0] + sums[1] + sums[2] + sums[3];
        for (int unit = 0; unit < HIDDEN; unit++) {
            hidden[unit] = std::max(0.0f, all[unit] + weights.bias[unit]);
            odds += hidden[unit] * weights.output[unit];
        }
    }
};

struct Sample {
    std::vector<Token> tokens;
    float impression, target;
};

// Cross-entropy, by Adam.
class Learner {
    std::unique_ptr<Weights> slope{new Weights{}}, mean{new Weights{}}, square{new Weights{}};
    int steps = 0;

  public:
    // Gives the squared error.
    float study(const Weights &weights, const Sample &sample) {
        Rows rows{}, back{};
        rows.add(weights, sample.tokens);
        Layers layers(weights, rows);
        float error = chance_of(layers.odds + sample.impression) - sample.target;
        float hidden[HIDDEN], pooled[WIDTH] = {};
        for (int unit = 0; unit < HIDDEN; unit++) {
            slope->output[unit] += error * layers.hidden[unit];
            slope->bias[unit] += hidden[unit] = (layers.hidden[unit] > 0) * error * weights.output[unit];
        }
        for (int from = 0; from < WIDTH; from++)
            for (int unit = 0; unit < HIDDEN; unit++) {
                slope->middle[from][unit] += layers.pooled[from] * hidden[unit];
                pooled[from] += weights.middle[from][unit] * hidden[unit];
            }
        for (int row = 0; row < HABITATS; row++)
            for (int unit = 0; unit < WIDTH; unit++) {
                back.of[row][unit] = (rows.of[row][unit] + rows.of[ANYWHERE][unit] > 0) * pooled[unit];
                back.of[ANYWHERE][unit] += back.of[row][unit];
            }
        for (const Token token : sample.tokens) {
            float *__restrict column = slope->inputs[token.column];
            for (int unit = 0; unit < WIDTH; unit++) column[unit] += token.amount * back.of[token.row][unit];
        }
        return error * error;
    }

    void step(Weights &weights, float rate) {
        constexpr float MEAN = 0.9, SQUARE = 0.999, LEAST = 1e-3;
        steps++;
        rate *= std::sqrt(1 - std::pow(SQUARE, steps)) / (1 - std::pow(MEAN, steps));
        float *__restrict values = weights.flat(), *__restrict slopes = slope->flat();
        float *__restrict means = mean->flat(), *__restrict squares = square->flat();
        for (int at = 0; at < Weights::COUNT; at++) {
            // The tiny terms keep an input that is never used from reaching slow, subnormal numbers.
            means[at] = MEAN * means[at] + (1 - MEAN) * slopes[at] + 1e-20f;
            squares[at] = SQUARE * squares[at] + (1 - SQUARE) * slopes[at] * slopes[at] + 1e-20f;
            values[at] -= rate * means[at] / (std::sqrt(squares[at]) + LEAST);
            slopes[at] = 0;
        }
    }
};
