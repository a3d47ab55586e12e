"""How a name or a number changes with its role in a sentence.

A translation requests a grammatical form with a format specifier: in `Prends {card:le}.`, the form
`le` puts the definite article before the card's name.
"""

from ...engine.core.message import split_article
from ...engine.core.text import NO_BREAK, fold_ignoring_accents


class Grammar:
    """The default grammar, which leaves every word unchanged. A language may subclass it."""

    forms: tuple[str, ...] = ()

    def inflect_name(self, translation: str, form: str) -> str:
        """Put a translated name into the grammatical form.

        `translation` may begin with an article, as in `le Lion`.
        """
        return translation

    def inflect_name_with_article(self, article: str, name: str, form: str) -> str:
        """Put a name into the grammatical form, given its article as a separate string."""
        return name

    def inflect_user_text(self, text: str, form: str) -> str:
        """Put user-supplied text, such as a player's name, into the grammatical form.

        Words may be added before or after the text, but the text itself is never changed.
        """
        return text

    def inflect_you(self, pronoun: str, form: str) -> str:
        """Put the translation of "You", the default name of a player, into the grammatical form."""
        return pronoun

    def format_number(self, number: float, form: str) -> str:
        """Format a number. `form` is a grammatical form, or a number format such as `.0%`."""
        is_grammatical_form = form in self.forms
        return format(number, "" if is_grammatical_form else form)


# The word to put before a French name, given the name's own article and the form that is asked for.
# For example, `["la "]["du"]` is "de la ".
_PREFIX_BY_ARTICLE_AND_FORM = {
    "le ": {"le": "le ", "Le": "Le ", "du": "du ", "ton": "ton "},
    "la ": {"le": "la ", "Le": "La ", "du": "de la ", "ton": "ta "},
    "l'": {"le": "l'", "Le": "L'", "du": "de l'", "ton": "ton "},
    "les ": {"le": "les ", "Le": "Les ", "du": "des ", "ton": "tes "},
}
_TO_FRENCH_NUMBER_PUNCTUATION = str.maketrans({",": NO_BREAK, ".": ",", "%": f"{NO_BREAK}%"})


class French(Grammar):
    """French grammar.

    The forms `le` and `Le` put "the" before a name, `du` puts "of the", and `ton` puts "your".
    The form `a` (from the verb "avoir") puts "has" or "have" after a player's name or pronoun:
    "Ann a" (Ann has), "Tu as" (you have).
    """

    forms = ("le", "Le", "du", "ton", "a")

    def inflect_name(self, translation: str, form: str) -> str:
        article, name = split_article(translation)
        return (
            self.inflect_name_with_article(article, name, form)
            if article
            else self.inflect_user_text(name, form)
        )

    def inflect_name_with_article(self, article: str, name: str, form: str) -> str:
        return _PREFIX_BY_ARTICLE_AND_FORM[article].get(form, "") + name

    def inflect_user_text(self, text: str, form: str) -> str:
        if form == "du":
            starts_with_vowel = fold_ignoring_accents(text).startswith(("a", "e", "i", "o", "u"))
            return f"d'{text}" if starts_with_vowel else f"de {text}"
        return f"{text} a" if form == "a" else text

    def inflect_you(self, pronoun: str, form: str) -> str:
        return {"a": "Tu as", "du": "de toi"}.get(form, pronoun)

    def format_number(self, number: float, form: str) -> str:
        return super().format_number(number, form).translate(_TO_FRENCH_NUMBER_PUNCTUATION)
