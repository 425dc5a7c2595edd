"""Taps for the games whose deals and draws are cards."""

from printkit.art.cards import decktet as decktet_art
from printkit.art.cards import playing_cards
from printkit.games.shared.taps import KEY_CARD, GameRules, Key, Taps
from printkit.model.pieces import cards, decktet
from printkit.model.pieces.names import card_name
from printkit.model.rules import State, Step

_BY_NAME = {str(card): card for card in (*cards.PACK, cards.JOKER)}


class CardTaps(Taps[GameRules, State, Step]):
    prompts = ("Tap a card to take it.", "Choose how to fight it.")

    def key(self, name: str) -> Key:
        card = _BY_NAME.get(name)
        if card is None:
            return super().key(name)
        return Key(card_name(card), playing_cards.small_card(card, KEY_CARD, self.theme), is_captioned=False)


class DecktetTaps(Taps[GameRules, State, Step]):
    prompts = ("Press a button.",)

    def key(self, name: str) -> Key:
        card = decktet.BY_CODE.get(name)
        if card is None:
            return super().key(name)
        return Key(card_name(card), decktet_art.small_card(card, KEY_CARD, self.theme), is_captioned=False)


def by_suit(card: cards.Card) -> tuple[str, int]:
    return card.suit, card.rank


def by_rank(card: decktet.Card) -> tuple[int, str]:
    return card.value, card.code
