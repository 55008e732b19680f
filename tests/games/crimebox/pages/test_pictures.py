from companion.games.crimebox.decks.deck import STANDARD
from companion.games.crimebox.pages.pictures import icon, picture
from companion.games.crimebox.rules.cards import KINDS


def test_every_deck_card_has_a_picture_of_its_own():
    for kind in KINDS:
        cards = STANDARD.pile(kind)
        pictures = {card.name or card.text or card.sample: picture(card) for card in cards}
        assert len({*pictures.values(), icon(kind)}) == len(pictures) + 1
