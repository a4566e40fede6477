"""How text becomes words, alike for the index and for a question."""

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


def stemmer(language: str) -> str:
    return _STEMMERS.get(language, "none")


def stopwords(language: str) -> list[str]:
    return _STOPWORDS.get(language, "").split()


def plain_words(text: str, language: str) -> str:
    """SQL for the expression `text` without case, accents or punctuation."""
    words = rf"regexp_replace(lower(strip_accents({text})), '[^\p{{L}}\p{{N}}]+', ' ', 'g')"
    # The stemmer knows -ções only with its accents, and would part internações from internação.
    return rf"regexp_replace({words}, 'oes\b', 'ao', 'g')" if language == "pt" else words
