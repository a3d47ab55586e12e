// Choosing a move by the net, as judge.py does.
#pragma once
#include "net.hpp"

// These log odds are worse than those of any position.
constexpr float NEVER = -1e9;

// Evaluates the positions that follow from one decision, as its maker sees them.
struct Judge {
    const Weights &weights;
    const State &seen;
    const Unseen &unseen;
    int seat = seen.seat;
    Rivals rivals{seen, seat};
    // What most moves leave alone goes through the first layer only once.
    Increments unseen_increments, rival_increments;
    Rows with_unseen{}, with_rivals;

    Judge(const Weights &weights, const State &seen, const Unseen &unseen)
        : weights(weights), seen(seen), unseen(unseen) {
        put_unseen(seen, unseen, unseen_increments);
        with_unseen.add(weights, unseen_increments);
        rivals.put(seen, seat, rival_increments);
        with_rivals = with_unseen;
        with_rivals.add(weights, rival_increments);
    }

    // The log odds of a win. `drawn` is a card that is no longer unseen. If a sample is given, it
    // receives the inputs.
    float odds(const State &after, bool touches_rivals, Card drawn = 0,
               Sample *sample = nullptr) const {
        if (after.phase == OVER) {
            float share = share_of_win(after, seen.own());
            if (share == 1) return CERTAIN_WIN_LOG_ODDS;
            if (share == 0) return -CERTAIN_WIN_LOG_ODDS;
            return std::log(share / (1 - share));
        }
        Increments increments;
        if (drawn)
            increments.put_card(seen, drawn, UNSEEN,
                            -std::min(unseen[drawn], 1.0f) * per_unseen(unseen));
        float baseline;
        if (touches_rivals) {
            Rivals changed(after, seat);
            changed.put(after, seat, increments);
            baseline = put_own(after, seat, changed, increments);
        } else {
            baseline = put_own(after, seat, rivals, increments);
        }
        Rows rows = touches_rivals ? with_unseen : with_rivals;
        rows.add(weights, increments);
        if (sample) {
            sample->baseline = baseline;
            sample->increments.assign(increments.begin(), increments.end());
            sample->increments.insert(sample->increments.end(), unseen_increments.begin(),
                                      unseen_increments.end());
            if (!touches_rivals)
                sample->increments.insert(sample->increments.end(), rival_increments.begin(),
                                      rival_increments.end());
        }
        return ForwardPass(weights, rows).odds + baseline;
    }

    // A whole action: one move, or the discards of a Refresh and its refill.
    using Action = List<Move, 8>;

    float odds(const Action &action, Sample *sample = nullptr) const {
        State after = seen;
        for (const Move &move : action) play(after, move);
        Verb verb = action[0].verb;
        bool touches_rivals = verb == PLAY_BOOST || verb == TRADE || verb == TO_KEEP;
        return odds(after, touches_rivals, 0, sample);
    }

    // The log odds if a draw from the deck brings this card.
    float odds_with(Card drawn, Sample *sample = nullptr) const {
        State after = seen;
        play(after, {FROM_DECK});
        after.hand()[after.hand().size - 1] = drawn;
        return odds(after, false, drawn, sample);
    }

    struct Option {
        Action action;
        float odds;
    };
    using Options = std::vector<Option>;

    bool is_blind_draw(const Move &move) const {
        return move.verb == FROM_DECK && seen.deck.size && seen.deck.last() == FACE_DOWN;
    }

    // The log odds of a draw from the deck, from the mean chance over the unseen cards.
    // For speed, it tries only one in three of the many kinds of card that are rare.
    float blind_draw(Rng &rng) const {
        constexpr int STRIDE = 3;
        double chance = 0, count = 0, rare = 0, tried = 0, rare_chance = 0;
        int turn = rng.below(STRIDE), rare_kinds = 0;
        auto is_rare = [&](Card card) { return unseen[card] && unseen[card] <= 1; };
        for (Card card = 1; card < seen.setup->cards.size(); card++)
            if (is_rare(card)) rare_kinds++;
        for (Card card = 1; card < seen.setup->cards.size(); card++) {
            if (!unseen[card]) continue;
            bool is_sampled =
                is_rare(card) && rare_kinds > 6 * STRIDE && seen.facts(card).is_living();
            count += unseen[card];
            if (is_sampled) rare += unseen[card];
            if (is_sampled && turn++ % STRIDE) continue;
            double weighted =
                unseen[card] / (1 + std::exp(-std::max(-50.0, double(odds_with(card)))));
            if (is_sampled) {
                rare_chance += weighted;
                tried += unseen[card];
            } else {
                chance += weighted;
            }
        }
        chance += tried ? rare_chance * rare / tried : 0;
        return std::log(std::max(chance, 1e-9) / std::max(count - chance, 1e-9));
    }

    // A Refresh grows by the card that is missed least, while that helps.
    void add_refreshes(Option best, Options &options) const {
        for (bool is_second_card = true;; is_second_card = false) {
            Hand left = seen.hand();
            for (const Move &move : best.action) left.remove(move.card);
            if (!left.size) return;
            Option next{{}, NEVER};
            auto consider = [&](Card card, int pile, int at) {
                Action action = best.action;
                action.add({DISCARD, card, pile});
                std::rotate(action.begin() + at, action.end() - 1, action.end());
                if (float value = odds(action); value > next.odds) next = {action, value};
            };
            for (int at = 0; at < left.size; at++)
                if (left.is_first(at)) consider(left[at], best.action[0].target, 0);
            Card card = next.action[0].card;
            for (int pile = 0; pile < seen.setup->piles; pile++)
                consider(card, pile, best.action.size - 1);
            options.push_back(next);
            if (next.odds < best.odds && !is_second_card) return;
            best = next;
        }
    }

    // A Scout's order puts the best card on top, and then the worst first, for whoever follows.
    Move order() const {
        Move move{ORDER};
        List<std::pair<float, Card>, SCOUTED> scouted;
        State drawing = seen;
        drawing.pending = 0;
        drawing.phase = ACT;
        for (int depth = 1; depth <= std::min(SCOUTED, seen.deck.size); depth++) {
            State after = drawing;
            after.hand().add(seen.deck[seen.deck.size - depth]);
            scouted.add({odds(after, false), after.hand().last()});
        }
        std::sort(scouted.begin(), scouted.end());
        for (int at = 0; at < scouted.size; at++)
            move.cards[(at + 1) % scouted.size] = scouted[at].second;
        return move;
    }

    // Tries each card on one pile, and then the best of them on the others. Returns the best.
    Option add_discards(Verb verb, int pile, Options &options) const {
        Option best{{}, NEVER};
        auto consider = [&](Card card, int onto) {
            Action action;
            action.add({verb, card, onto});
            if (verb == DISCARD && !seen.setup->solo) action.add({REFILL});
            options.push_back({action, odds(action)});
            if (options.back().odds > best.odds) best = options.back();
        };
        for (int at = 0; at < seen.hand().size; at++)
            if (seen.hand().is_first(at)) consider(seen.hand()[at], pile);
        for (int other = 0; other < seen.setup->piles; other++)
            if (other != pile) consider(best.action[0].card, other);
        return best;
    }

    Options options(Rng &rng) const {
        Options found;
        found.reserve(64);
        bool is_scouting = seen.pending && seen.category(seen.pending) == SCOUT;
        for (const Move &move : is_scouting ? Moves{order()} : legal_moves(seen)) {
            if (move.verb == BUILD || move.verb == DISCARD) continue;
            Action action;
            action.add(move);
            found.push_back({action, is_blind_draw(move) ? blind_draw(rng) : odds(action)});
        }
        if (seen.phase != ACT) return found;
        Option discard = add_discards(DISCARD, rng.below(seen.setup->piles), found);
        if (seen.enclosures) add_discards(BUILD, discard.action[0].target, found);
        if (!seen.setup->solo) add_refreshes(discard, found);
        return found;
    }
};
