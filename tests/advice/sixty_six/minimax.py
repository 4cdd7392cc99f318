"""Plain minimax on the referee's own rules: no pruning, no table, none of the solver's code."""

from yatzy.games.sixty_six import rulings
from yatzy.games.sixty_six.contract import Kind
from yatzy.games.sixty_six.settlement import grade_of


def minimax(tricks, hands, subject):
    losers = tricks.losers()
    if losers is not None:
        return final_value(tricks, losers, subject)
    choose = max if tricks.turn in tricks.contract.side(subject) else min
    return choose(minimax_by_card(tricks, hands, subject).values())


def minimax_by_card(tricks, hands, subject):
    hand = hands[tricks.turn]
    return {
        card: minimax(
            tricks.after(card, tricks.is_marriage(hand, card)),
            [each - {card} for each in hands],
            subject,
        )
        for card in tricks.playable(hand)
    }


def final_value(tricks, losers, subject):
    kind, points = tricks.contract.kind, tricks.card_points
    if kind is Kind.WARSZAWA:
        return -points[subject]
    size = 1
    if kind in rulings.RACES:
        size = rulings.GRADES[
            grade_of(tricks.side_points(losers[0]), tricks.side_tricks(losers[0]))
        ]
    return -size if subject in losers else size
