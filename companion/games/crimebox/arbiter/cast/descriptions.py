"""People who are described in place of being named: "the woman who came into money"."""

from dataclasses import replace
from itertools import pairwise

from companion.games.crimebox.rules.cards import Card
from companion.text.sentences import Sentence, Word

_NOUNS = {
    **dict.fromkeys(("woman", "lady", "girl"), "she"),
    **dict.fromkeys(("man", "guy", "bloke", "fellow", "chap"), "he"),
    **dict.fromkeys(("one", "person"), ""),
}
_SAYS_WHO = {"is", "was", "being", "as", "am", "i'm", "he's", "she's", "hes", "shes", "'s", "="}


def as_describing(sentence: Sentence, person: Card) -> Sentence | None:
    """The sentence with the person named in it, if it has a description that is tied to nobody."""
    words = sentence.words
    for i in range(1, len(words) - 1):
        article, noun, link = (word.text for word in words[i - 1 : i + 2])
        if article != "the" or noun not in _NOUNS or link not in ("who", "who's", "with"):
            continue
        before = [word for word in words[: i - 1] if word.text not in (",", "(", "-", ":")][-1:]
        tied = any(word.person or word.text in _SAYS_WHO for word in before)
        tied |= any(a.text in ("is", "was") and b.person for a, b in pairwise(words[i:]))
        if not tied and len({_NOUNS[noun], person.pronoun} - {""}) < 2:
            name = Word("", words[i].span, person.id)
            return replace(sentence, words=(*words[: i - 1], name, *words[i + 1 :]))
    return None
