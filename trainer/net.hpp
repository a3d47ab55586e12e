// The net of net.py, and how it learns.
#pragma once
#include <utility>

#include "features.hpp"

// In the order in which learning.py cuts them apart.
struct Weights {
    float inputs[2 * COLUMNS][WIDTH];
    float middle[WIDTH][HIDDEN], bias[HIDDEN], output[HIDDEN];

    static constexpr int COUNT = (2 * COLUMNS + HIDDEN) * WIDTH + 2 * HIDDEN;
    float *flat() { return reinterpret_cast<float *>(this); }
};

inline float chance_of(float odds) { return 1 / (1 + std::exp(-std::max(odds, -50.0f))); }

// As many numbers as the processor works on at once. With more, GCC takes them one by one.
#if defined(__AVX512F__)
constexpr int LANES = 16;
#elif defined(__AVX__)
constexpr int LANES = 8;
#else
constexpr int LANES = 4;
#endif
constexpr int RUNS = WIDTH / LANES;
using Lanes = float __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

inline Lanes *lanes(const float *values) { return (Lanes *)values; }

// The first layer: a row for each habitat, and the common one that is added to each.
struct alignas(64) Rows {
    float of[HABITATS + 1][WIDTH];

    template <class Some> void add(const Weights &weights, const Some &tokens) {
        Lanes common[RUNS] = {};
        for (const Token token : tokens) {
            const Lanes *column = lanes(weights.inputs[token.column]);
            if (token.row == ANYWHERE)
                for (int run = 0; run < RUNS; run++) common[run] += token.amount * column[run];
            else
                for (int run = 0; run < RUNS; run++)
                    lanes(of[token.row])[run] += token.amount * column[run];
        }
        for (int run = 0; run < RUNS; run++) lanes(of[ANYWHERE])[run] += common[run];
    }
};

struct alignas(64) Layers {
    float pooled[WIDTH], hidden[HIDDEN], odds = 0;

    Layers(const Weights &weights, const Rows &rows) {
        for (int run = 0; run < RUNS; run++) {
            Lanes sum = {};
            for (int row = 0; row < HABITATS; row++) {
                Lanes units = lanes(rows.of[row])[run] + lanes(rows.of[ANYWHERE])[run];
                sum += units > 0 ? units * (SLOPE + units) : Lanes{};
            }
            lanes(pooled)[run] = sum;
        }
        // Four sums, so that each addition need not wait for the last.
        Lanes sums[4][HIDDEN / LANES] = {};
        for (int from = 0; from < WIDTH; from += 4)
            for (int sum = 0; sum < 4; sum++)
                for (int run = 0; run < HIDDEN / LANES; run++)
                    sums[sum][run] += pooled[from + sum] * lanes(weights.middle[from + sum])[run];
        for (int run = 0; run < HIDDEN / LANES; run++)
            lanes(hidden)[run] = sums[0][run] + sums[1][run] + sums[2][run] + sums[3][run];
        for (int unit = 0; unit < HIDDEN; unit++) {
            hidden[unit] = std::max(0.0f, hidden[unit] + weights.bias[unit]);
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
    static constexpr float MEAN = 0.9, SQUARE = 0.999, LEAST = 1e-3, DECAY = 0.01;
    alignas(64) Weights slope{}, mean{}, square{};
    bool was_used[2 * COLUMNS] = {};
    int steps = 0;

    void descend(Weights &weights, int first, int count, float rate) {
        float *__restrict values = weights.flat() + first, *__restrict slopes =
                                                               slope.flat() + first;
        float *__restrict means = mean.flat() + first, *__restrict squares = square.flat() + first;
        for (int at = 0; at < count; at++) {
            // The tiny terms keep an idle unit from reaching slow, subnormal numbers.
            means[at] = MEAN * means[at] + (1 - MEAN) * slopes[at] + 1e-20f;
            squares[at] = SQUARE * squares[at] + (1 - SQUARE) * slopes[at] * slopes[at] + 1e-20f;
            values[at] -=
                rate * (DECAY * values[at] + means[at] / (std::sqrt(squares[at]) + LEAST));
            slopes[at] = 0;
        }
    }

  public:
    // Gives the squared error.
    float study(const Weights &weights, const Sample &sample) {
        Rows rows{}, back{};
        rows.add(weights, sample.tokens);
        Layers layers(weights, rows);
        float error = chance_of(layers.odds + sample.impression) - sample.target;
        float hidden[HIDDEN], pooled[WIDTH] = {};
        for (int unit = 0; unit < HIDDEN; unit++) {
            slope.output[unit] += error * layers.hidden[unit];
            slope.bias[unit] += hidden[unit] =
                (layers.hidden[unit] > 0) * error * weights.output[unit];
        }
        for (int from = 0; from < WIDTH; from++)
            for (int unit = 0; unit < HIDDEN; unit++) {
                slope.middle[from][unit] += layers.pooled[from] * hidden[unit];
                pooled[from] += weights.middle[from][unit] * hidden[unit];
            }
        for (int row = 0; row < HABITATS; row++)
            for (int unit = 0; unit < WIDTH; unit++) {
                float sum = rows.of[row][unit] + rows.of[ANYWHERE][unit];
                back.of[row][unit] = (sum > 0) * (SLOPE + 2 * sum) * pooled[unit];
                back.of[ANYWHERE][unit] += back.of[row][unit];
            }
        for (const Token token : sample.tokens) {
            was_used[token.column] = true;
            for (int run = 0; run < RUNS; run++)
                lanes(slope.inputs[token.column])[run] +=
                    token.amount * lanes(back.of[token.row])[run];
        }
        return error * error;
    }

    // An input that the batch did not have is left alone.
    void step(Weights &weights, float rate) {
        steps++;
        rate *= std::sqrt(1 - std::pow(SQUARE, steps)) / (1 - std::pow(MEAN, steps));
        for (int column = 0; column < 2 * COLUMNS; column++)
            if (std::exchange(was_used[column], false))
                descend(weights, column * WIDTH, WIDTH, rate);
        descend(weights, 2 * COLUMNS * WIDTH, Weights::COUNT - 2 * COLUMNS * WIDTH, rate);
    }
};
