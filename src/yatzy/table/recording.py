"""A finished game's record, put together from the events that the game spans."""

from collections.abc import Sequence
from dataclasses import replace

from yatzy.record.fair_dice import SCHEME, SCHEME_BY_ROUND, Draw, commitment_to
from yatzy.record.model import (
    NEWEST_VERSION,
    VERSION,
    Contribution,
    Fairness,
    Move,
    Player,
    Record,
    RuleChange,
)
from yatzy.table.queries import dice_source, revealed_secret, rules_of, secret_of
from yatzy.v1.table_pb2 import GameStep, TableEvent


def record_of(events: Sequence[TableEvent]) -> Record:
    """From the events `record_from` to `record_to` of a table, in order.

    An entry that was undone drew no dice, and is left out.
    """
    first, last = events[0].table, events[-1].table
    game, settings = rules_of(first)
    state = game.decode(last.game.state)
    results = zip(last.game.players, game.totals(state), game.places(state) or (), strict=True)
    seed, columns = last.game.seed, last.game.players
    steps: list[Move | RuleChange] = []
    for event in events[1:]:
        if event.step.undone:
            steps.pop()
        elif event.HasField("step"):
            steps.append(_step(event))
    record = Record(
        rules=game.name,
        settings=settings,
        players=tuple(
            Player(player.name, total, place, player.bot or None)
            for player, total, place in results
        ),
        first=last.game.first,
        set_up=_draws(events[0].step),
        first_drawn=last.game.first_drawn,
        steps=tuple(steps),
        fairness=Fairness(
            commitment_to(secret_of(last)),
            revealed_secret(last, last.changed_at),
            tuple(Contribution(each.name, each.value) for each in seed.contributions),
            scheme=SCHEME_BY_ROUND if last.game.by_round else SCHEME,
        ),
        version=NEWEST_VERSION if last.real_dice or last.game.by_round else VERSION,
        dice=dice_source(last),
        day=last.shared_dice.day or None,
        challenge=last.shared_dice.challenge or None,
        advice=tuple(it.advice_level for it in columns if it.HasField("advice_level")),
        table=last.code,
        game_number=last.games_started,
        started_at=first.changed_at,
        finished_at=last.changed_at,
    )
    return replace(record, fairness=None, first_drawn=False) if last.real_dice else record


def _step(event: TableEvent) -> Move | RuleChange:
    step = event.step
    if step.settings_changed:
        return RuleChange(rules_of(event.table)[1])
    return Move(step.player, step.move, _draws(step), step.by or None)


def _draws(step: GameStep) -> tuple[Draw, ...]:
    return tuple(
        Draw("shuffle" if draw.shuffle else "roll", tuple(draw.values)) for draw in step.draws
    )
