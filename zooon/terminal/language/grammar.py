"""How a name or a number changes with its place in a sentence.

A translation asks for a form as it would for a number's format: `Prends {card:le}.`
"""

from ...engine.core.message import split_article
from ...engine.core.text import NO_BREAK, loosen


class Grammar:
    """The grammar of a language in which no word changes. Other grammars override it."""

    forms: tuple[str, ...] = ()

    def name(self, translation: str, form: str) -> str:
        """A name from the catalogue, in a form."""
        return translation

    def with_article(self, article: str, name: str, form: str) -> str:
        """A name in a form, where its article is known, as for an owner's card with one."""
        return name

    def text(self, text: str, form: str) -> str:
        """Somebody's own text in a form. It may get a word beside it, but is not changed."""
        return text

    def you(self, name: str, form: str) -> str:
        """The word for the player who gave no name, in a form."""
        return name

    def number(self, number: float, form: str) -> str:
        return format(number, "" if form in self.forms else form)


# By the article that a name has in the catalogue, what each form puts in its place.
_ARTICLES = {
    "le ": {"le": "le ", "Le": "Le ", "du": "du ", "ton": "ton "},
    "la ": {"le": "la ", "Le": "La ", "du": "de la ", "ton": "ta "},
    "l'": {"le": "l'", "Le": "L'", "du": "de l'", "ton": "ton "},
    "les ": {"le": "les ", "Le": "Les ", "du": "des ", "ton": "tes "},
}
# From the English way to write a number to the French.
_FIGURES = str.maketrans({",": NO_BREAK, ".": ",", "%": f"{NO_BREAK}%"})


class French(Grammar):
    """`le`, `Le`, `du` and `ton` give an article, and `a` makes a player the subject of avoir."""

    forms = ("le", "Le", "du", "ton", "a")

    def name(self, translation: str, form: str) -> str:
        article, name = split_article(translation)
        return self.with_article(article, name, form) if article else self.text(name, form)

    def with_article(self, article: str, name: str, form: str) -> str:
        return _ARTICLES[article].get(form, "") + name

    def text(self, text: str, form: str) -> str:
        if form == "du":
            starts_with_vowel = loosen(text).startswith(("a", "e", "i", "o", "u"))
            return f"d'{text}" if starts_with_vowel else f"de {text}"
        return f"{text} a" if form == "a" else text

    def you(self, name: str, form: str) -> str:
        return {"a": "Tu as", "du": "de toi"}.get(form, name)

    def number(self, number: float, form: str) -> str:
        return super().number(number, form).translate(_FIGURES)
