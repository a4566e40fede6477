"""How text becomes words, alike for the index and for a question."""

from collections.abc import Iterable

_STEMMERS = {
    "pt": "portuguese",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "de": "german",
    "it": "italian",
    "nl": "dutch",
    "ru": "russian",
}

_STOPWORDS = {
    "pt": "a ao aos as da das de do dos e em na nas no nos o os ou para por",
    "en": "a an and for in of or the to",
    "es": "a al de del el en la las los o para por y",
    "fr": "a au de des du en et la le les ou",
}

# People write I21.9 and 03.10.01.003-9, and the lists have I219 and 0310010039.
_CODES = ((r"(\d)\.(\d)", r"\1\2"), (r"(\d{9})-(\d)", r"\1\2"))
# The stemmer knows -ções and -áveis only with their accents, and would part internações from internação.
_PLURALS = ((r"oes\b", "ao"), (r"(\w{3}[ae])is\b", r"\1l"), (r"([gmv]e|ri)ns\b", r"\1m"))


def stemmer(language: str) -> str:
    return _STEMMERS.get(language, "none")


def stopwords(language: str) -> list[str]:
    return _STOPWORDS.get(language, "").split()


def word_list(text: str, language: str) -> str:
    """SQL for the words of the expression `text`, with no case, accents or stopwords.

    A letter at the end is no article: hepatite A.
    """
    words = f"string_split(trim({plain_text(text)}), ' ')"
    is_last_letter = "len(word) = 1 and place > 1 and place = len(words)"
    return f"""
        list_transform([{words}], lambda words: list_filter(
            words, lambda word, place: not list_contains({["", *stopwords(language)]}, word) or ({is_last_letter})
        ))[1]
    """


def plain_text(text: str) -> str:
    lowered = _replaced(f"lower(strip_accents({text}))", _CODES)
    return _replaced(lowered, [(r"[^\p{L}\p{N}]+", " ")])


def singular(word: str, language: str) -> str:
    """SQL for the expression `word` without the plural endings that the stemmer would miss."""
    return _replaced(word, _PLURALS if language == "pt" else ())


def _replaced(text: str, replacements: Iterable[tuple[str, str]]) -> str:
    for pattern, replacement in replacements:
        text = f"regexp_replace({text}, '{pattern}', '{replacement}', 'g')"
    return text
