"""Computer players for New York Zoo. Begin with `levels`, then read `turns`.

levels       easy, normal and hard, and the search against rivals
turns        what a zoo is worth, and the good ways to play one turn
alone        the search for a solo game
review       the mistakes of a game that has been played
proofs       what a player could have forced, for the review of a game with rivals
strategies   the record by which shared code finds all this
"""
