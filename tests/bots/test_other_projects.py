"""The bots heed the kinds of project that only an owner's set has."""

import pytest

import zooon
from zooon.bots.strategy import SearchContext
from zooon.bots.zoo_on.judge import Judge
from zooon.bots.zoo_on.outlook import Outlook
from zooon.engine.core.generator import Rng
from zooon.files.disk import shipped_path


def worth_to_normal(game, move):
    (after := game.copy()).play(move)
    state = after.state
    return Outlook(game.state).evaluate(state.zoos[0], (), state.projects_of(0)).value


def worth_to_hard(game, move):
    options = Judge(game.view("Ann"), SearchContext(Rng(0), lambda: False)).ranked_candidates()
    return next(option.odds for option in options if str(option.move) == move)


@pytest.mark.parametrize("worth", [worth_to_normal, worth_to_hard])
@pytest.mark.parametrize(
    ("need", "wanted", "other", "housed"),
    [
        ('animals = "none", diet = "carnivore"', "zebra", "lion", []),
        ('animals = "each", name = ["cheetah", "tiger"]', "cheetah", "lion", []),
        ('animals = "most", diet = "omnivore"', "baboon", "giraffe", []),
        ('animals = "exactly 2", points = [4, 6]', "zebra", "giraffe", ["forest meat lynx"]),
        ('animals = 2, habitat = "same"', "zebra", "moose", ["savanna meat hyena"]),
    ],
)
def test_a_project_favours_the_cheaper_animal(worth, need, wanted, other, housed, tmp_path):
    project = f'projects = [\n{{ name = "aim", points = 16, needs = [{{ {need} }}] }},'
    text = shipped_path("data", "cards.toml").read_text().replace("projects = [", project)
    (cards := tmp_path / "cards.toml").write_text(text)
    position = {
        "phase": "action",
        "hands": {"Ann": f"{other} {wanted} polar polar jungle jungle"},
        "zoos": {"Ann": ["enclosure enchanted-land chef", *(f"enclosure {it}" for it in housed)]},
    }
    for projects, best in (({"Ann": "aim"}, wanted), ({}, other)):
        given = position | {"projects": projects}
        game = zooon.new_game("advanced", ["Ann", "Ben"], 1, cards=cards, position=given)
        assert max(other, wanted, key=lambda animal: worth(game, f"play {animal} 1")) == best
