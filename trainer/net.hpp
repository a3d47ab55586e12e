// The net of zooon/bots/zoo_on/net.py: its forward pass, its gradient, and the optimizer.
#pragma once
#include <utility>

#include "features.hpp"

// The layers lie in the order of LAYERS in learning.py.
struct Weights {
    float inputs[2 * COLUMN_COUNT][FIRST_LAYER_UNITS];
    float middle[FIRST_LAYER_UNITS][SECOND_LAYER_UNITS];
    float bias[SECOND_LAYER_UNITS], output[SECOND_LAYER_UNITS];

    static constexpr int COUNT =
        (2 * COLUMN_COUNT + SECOND_LAYER_UNITS) * FIRST_LAYER_UNITS + 2 * SECOND_LAYER_UNITS;
    float *flat() { return reinterpret_cast<float *>(this); }
};

inline float sigmoid(float odds) { return 1 / (1 + std::exp(-std::max(odds, -50.0f))); }

// The number of floats in a SIMD register. With more lanes, GCC takes them one by one.
#if defined(__AVX512F__)
constexpr int LANES = 16;
#elif defined(__AVX__)
constexpr int LANES = 8;
#else
constexpr int LANES = 4;
#endif
constexpr int CHUNKS = FIRST_LAYER_UNITS / LANES;
using Lanes = float __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

inline Lanes *lanes(const float *values) { return (Lanes *)values; }

// The first layer before its activation: a row for each habitat, and a common one added to each.
struct alignas(64) Rows {
    float of[TRAINED_HABITAT_COUNT + 1][FIRST_LAYER_UNITS];

    template <class IncrementList>
    void add(const Weights &weights, const IncrementList &increments) {
        Lanes common[CHUNKS] = {};
        for (const Increment increment : increments) {
            const Lanes *column = lanes(weights.inputs[increment.column]);
            if (increment.row == ANYWHERE)
                for (int chunk = 0; chunk < CHUNKS; chunk++)
                    common[chunk] += increment.amount * column[chunk];
            else
                for (int chunk = 0; chunk < CHUNKS; chunk++)
                    lanes(of[increment.row])[chunk] += increment.amount * column[chunk];
        }
        for (int chunk = 0; chunk < CHUNKS; chunk++) lanes(of[ANYWHERE])[chunk] += common[chunk];
    }
};

// The rest of the net: the rows are activated and summed, and a ReLU layer then gives the log odds.
struct alignas(64) ForwardPass {
    float pooled[FIRST_LAYER_UNITS], hidden[SECOND_LAYER_UNITS], odds = 0;

    ForwardPass(const Weights &weights, const Rows &rows) {
        for (int chunk = 0; chunk < CHUNKS; chunk++) {
            Lanes sum = {};
            for (int row = 0; row < TRAINED_HABITAT_COUNT; row++) {
                Lanes units = lanes(rows.of[row])[chunk] + lanes(rows.of[ANYWHERE])[chunk];
                sum += units > 0 ? units * (SLOPE + units) : Lanes{};
            }
            lanes(pooled)[chunk] = sum;
        }
        // Four sums, so that each addition need not wait for the last.
        Lanes sums[4][SECOND_LAYER_UNITS / LANES] = {};
        for (int from = 0; from < FIRST_LAYER_UNITS; from += 4)
            for (int sum = 0; sum < 4; sum++)
                for (int chunk = 0; chunk < SECOND_LAYER_UNITS / LANES; chunk++)
                    sums[sum][chunk] +=
                        pooled[from + sum] * lanes(weights.middle[from + sum])[chunk];
        for (int chunk = 0; chunk < SECOND_LAYER_UNITS / LANES; chunk++)
            lanes(hidden)[chunk] =
                sums[0][chunk] + sums[1][chunk] + sums[2][chunk] + sums[3][chunk];
        for (int unit = 0; unit < SECOND_LAYER_UNITS; unit++) {
            hidden[unit] = std::max(0.0f, hidden[unit] + weights.bias[unit]);
            odds += hidden[unit] * weights.output[unit];
        }
    }
};

// A training example: the inputs, the baseline log odds, and the chance to win that is aimed at.
struct Sample {
    std::vector<Increment> increments;
    float baseline, target;
};

// Minimizes the cross-entropy by Adam, with decoupled weight decay.
class Optimizer {
    static constexpr float BETA1 = 0.9, BETA2 = 0.999, EPSILON = 1e-3, WEIGHT_DECAY = 0.01;
    alignas(64) Weights gradient{}, first_moment{}, second_moment{};
    bool was_used[2 * COLUMN_COUNT] = {};
    int steps = 0;

    void update(Weights &weights, int first, int count, float rate) {
        float *__restrict values = weights.flat() + first;
        float *__restrict gradients = gradient.flat() + first;
        float *__restrict means = first_moment.flat() + first;
        float *__restrict squares = second_moment.flat() + first;
        for (int at = 0; at < count; at++) {
            // The tiny terms keep an idle unit from reaching slow, subnormal numbers.
            means[at] = BETA1 * means[at] + (1 - BETA1) * gradients[at] + 1e-20f;
            squares[at] =
                BETA2 * squares[at] + (1 - BETA2) * gradients[at] * gradients[at] + 1e-20f;
            values[at] -=
                rate * (WEIGHT_DECAY * values[at] + means[at] / (std::sqrt(squares[at]) + EPSILON));
            gradients[at] = 0;
        }
    }

  public:
    // Adds the sample's gradient to that of the batch, and returns its squared error.
    float backpropagate(const Weights &weights, const Sample &sample) {
        Rows rows{}, rows_gradient{};
        rows.add(weights, sample.increments);
        ForwardPass forward(weights, rows);
        float error = sigmoid(forward.odds + sample.baseline) - sample.target;
        float hidden_gradient[SECOND_LAYER_UNITS], pooled_gradient[FIRST_LAYER_UNITS] = {};
        for (int unit = 0; unit < SECOND_LAYER_UNITS; unit++) {
            gradient.output[unit] += error * forward.hidden[unit];
            float relu_derivative = forward.hidden[unit] > 0 ? 1 : 0;
            hidden_gradient[unit] = relu_derivative * error * weights.output[unit];
            gradient.bias[unit] += hidden_gradient[unit];
        }
        for (int from = 0; from < FIRST_LAYER_UNITS; from++)
            for (int unit = 0; unit < SECOND_LAYER_UNITS; unit++) {
                gradient.middle[from][unit] += forward.pooled[from] * hidden_gradient[unit];
                pooled_gradient[from] += weights.middle[from][unit] * hidden_gradient[unit];
            }
        for (int row = 0; row < TRAINED_HABITAT_COUNT; row++)
            for (int unit = 0; unit < FIRST_LAYER_UNITS; unit++) {
                float sum = rows.of[row][unit] + rows.of[ANYWHERE][unit];
                float derivative = sum > 0 ? SLOPE + 2 * sum : 0;
                rows_gradient.of[row][unit] = derivative * pooled_gradient[unit];
                rows_gradient.of[ANYWHERE][unit] += rows_gradient.of[row][unit];
            }
        for (const Increment increment : sample.increments) {
            was_used[increment.column] = true;
            for (int chunk = 0; chunk < CHUNKS; chunk++)
                lanes(gradient.inputs[increment.column])[chunk] +=
                    increment.amount * lanes(rows_gradient.of[increment.row])[chunk];
        }
        return error * error;
    }

    // Applies the batch's gradient. An input that the batch did not have is left alone.
    void step(Weights &weights, float rate) {
        steps++;
        rate *= std::sqrt(1 - std::pow(BETA2, steps)) / (1 - std::pow(BETA1, steps));
        for (int column = 0; column < 2 * COLUMN_COUNT; column++)
            if (std::exchange(was_used[column], false))
                update(weights, column * FIRST_LAYER_UNITS, FIRST_LAYER_UNITS, rate);
        update(weights, 2 * COLUMN_COUNT * FIRST_LAYER_UNITS,
               Weights::COUNT - 2 * COLUMN_COUNT * FIRST_LAYER_UNITS, rate);
    }
};
