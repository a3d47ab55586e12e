"""Computer players for New York Zoo. Begin with `levels`, then read `turns`.

levels       easy, normal and hard, and the multiplayer search
turns        the evaluation of a zoo, and the search within one turn
solo         the search for a solo game
review       the mistakes of a game that has been played
proofs       the search for forced results, for the review of a multiplayer game
strategies   the `Strategies` record, through which shared code calls the levels and the review
"""
