"""How a name or a number changes with its place in a sentence.

A translation asks for a form as it would for a number's format: `Prends {card:le}.`
"""

from ...engine.core.message import split_article
from ...engine.core.text import NO_BREAK, loosen


class Grammar:
    """Of a language in which nothing changes."""

    forms: tuple[str, ...] = ()

    def name(self, translation: str, form: str) -> str:
        return translation

    def with_article(self, article: str, name: str, form: str) -> str:
        """An owner's card that was given an article."""
        return name

    def text(self, text: str, form: str) -> str:
        """Somebody's own: it may get a word in front, and stays as it is."""
        return text

    def you(self, name: str, form: str) -> str:
        """The player who gave no name."""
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
            return f"d'{text}" if loosen(text).startswith((*"aeiou",)) else f"de {text}"
        return f"{text} a" if form == "a" else text

    def you(self, name: str, form: str) -> str:
        return {"a": "Tu as", "du": "de toi"}.get(form, name)

    def number(self, number: float, form: str) -> str:
        return super().number(number, form).translate(_FIGURES)
