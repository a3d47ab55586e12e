"""One short, true sentence about each real animal. A language model wrote the sentences."""

from ....engine.core.message import Message
from ....engine.zoo_on.cards import Card, CardSet
from ...language import say

_FACTS = {
    "lion": Message("Its roar carries for five miles."),
    "elephant": Message("It drinks, smells and hugs with its trunk."),
    "cheetah": Message("No animal on land runs faster."),
    "giraffe": Message("Its tongue is as long as a child's arm."),
    "hyena": Message("Its jaws are strong enough to crack bones."),
    "zebra": Message("No two have the same stripes."),
    "baboon": Message("It carries food in pouches in its cheeks."),
    "meerkat": Message("One stands guard while the others eat."),
    "warthog": Message("It kneels down to eat grass."),
    "panda": Message("It eats bamboo for half of every day."),
    "grizzly": Message("It sleeps through the winter without eating."),
    "wolf": Message("It howls to call its family together."),
    "moose": Message("It dives under water for plants to eat."),
    "lynx": Message("Its big furry paws work like snowshoes."),
    "deer": Message("A stag grows new antlers every year."),
    "fox": Message("It can hear a mouse under the snow."),
    "weasel": Message("It is slim enough to run down a mouse hole."),
    "rabbit": Message("Its teeth never stop growing."),
    "tiger": Message("Its skin has stripes, just like its fur."),
    "gorilla": Message("It makes a new bed of leaves every night."),
    "jaguar": Message("This big cat is a very good swimmer."),
    "chimpanzee": Message("It fishes for termites with a stick."),
    "python": Message("It smells the air with its tongue."),
    "sloth": Message("It climbs down to poo about once a week."),
    "tapir": Message("It uses its nose as a snorkel."),
    "iguana": Message("It sneezes to get rid of salt."),
    "coati": Message("It can climb down a tree head first."),
    "polar-bear": Message("Under its white fur, its skin is black."),
    "walrus": Message("It pulls itself onto the ice with its tusks."),
    "muskox": Message("The herd stands in a ring round its calves."),
    "wolverine": Message("It keeps its food fresh in the snow."),
    "seal": Message("It finds fish with its whiskers."),
    "reindeer": Message("The backs of its eyes turn blue in winter."),
    "arctic-fox": Message("It wraps up in its tail to keep warm."),
    "ermine": Message("In winter it turns white, except its tail tip."),
    "lemming": Message("It spends the winter in tunnels under the snow."),
    "cougar": Message("It cannot roar, but it can purr."),
    "camel": Message("Its hump is full of fat, not water."),
    "oryx": Message("It can go for weeks without a drink."),
    "coyote": Message("It sometimes hunts together with a badger."),
    "rattlesnake": Message("Its rattle is made of the same stuff as your nails."),
    "gazelle": Message("It bounces high to show how fit it is."),
    "fennec": Message("Its huge ears help to keep it cool."),
    "scorpion": Message("It glows under ultraviolet light."),
    "tortoise": Message("Some live for more than a hundred years."),
    "parrot": Message("It holds its food in one foot."),
    "owl": Message("It can turn its head to look right behind it."),
    "toucan": Message("Its huge beak is very light."),
    "flamingo": Message("It is pink because of what it eats."),
    "peacock": Message("It grows its great fan anew each year."),
    "eagle": Message("It can spot a rabbit a mile away."),
    "swan": Message("Its chicks may ride on a parent's back."),
    "puffin": Message("It can carry ten fish in its beak at once."),
    "hummingbird": Message("It can fly backwards."),
}


def real_animal_fact(card: Card, card_set: CardSet) -> str:
    """The sentence about the card's animal. Empty unless the card is a built-in species."""
    built_in_name = card_set.built_in_name_by_card_name.get(card.name, card.name)
    has_fact = card.is_animal_or_bird and built_in_name in _FACTS
    return say(_FACTS[built_in_name]) if has_fact else ""
