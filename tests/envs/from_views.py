"""Observations as src/zashiki/envs/README.md describes them, built from a view and nothing else."""

import numpy as np

WORKERS = ("villager", "artisan", "yellow", "green")
AMOUNTS = ("rice", "military", "research", "villager", "artisan", "samurai", "upgrade", "favor", "hp")


def among(chosen, choices):
    return [choice in chosen for choice in choices]


def numbered(chosen, items):
    return among(chosen, range(1, len(items) + 1))


def fields(view, moves, whole):
    seats = [(view.seat + later) % view.players for later in range(view.players)]
    return ukiyo(view, seats) if view.game == "ukiyo" else ringyo(view, seats, moves, whole)


def ukiyo(view, seats):
    tableau, cards = np.zeros((4, 10, 10)), view.pack.cards
    for y, row in enumerate(view.rows, view.top + 4):
        for x, letter in enumerate(row, view.left + 4):
            tableau[:, y, x] = among(letter, "CSAB")
    found = {
        "tableau": tableau,
        "hand": numbered(view.hand, cards),
        "unseen": numbered(view.unseen, cards),
        "holding": numbered([task.card for task in view.holding], cards),
        "placed": [numbered([it.card for it in view.placed if it.seat == seat], cards) for seat in seats],
        "phase": among([view.phase], ("play", "tiebreak", "over")),
    }
    if view.players == 1:
        return found | {"tasks": numbered(view.tasks, cards)}
    return found | {
        "last_cards": [numbered(view.last_cards[seat : seat + 1], cards) for seat in seats],
        "first": among([view.first], seats),
        "to_move": among(view.to_move, seats),
        "hand_sizes": [view.hand_sizes[seat] for seat in seats],
    }


def ringyo(view, seats, moves, whole):
    pack, own = view.pack, view.seats[view.seat]
    letters = sorted(pack.species)
    logs = [[f"{letter}{length}" for length in range(1, 6)] for letter in letters]
    by_seat = [ringyo_seat(view, seat, moves, letters, logs) for seat in seats]
    options = [[getattr(it, kind) for kind in AMOUNTS] + [*map(it.logs.count, np.ravel(logs))] for it in own.choice]
    most = max(len(reward.one_of) for reward in whole.rewards.values())
    found = {name: [seat[name] for seat in by_seat] for name in by_seat[0]} | {
        "round": among([view.round], range(1, 6)),
        "phase": among([view.phase], ("diplomat", "gift", "province", "demands", "over")),
        "order": [among([seat], seats) for seat in view.order],
        "gifts": [numbered([offer.gift], pack.gifts) for offer in view.gifts],
        "gifts_taken": [offer.taken_by is not None for offer in view.gifts],
        "gifts_seen": numbered(view.seen.gifts, pack.gifts),
        "forecast": numbered([view.forecast], pack.forecasts),
        "forecasts_seen": numbered(view.seen.forecasts, pack.forecasts),
        "weather": [numbered([card], pack.weather) for card in view.weather],
        "weather_left": numbered(view.weather_left, pack.weather),
        "demands": [numbered([tile.demand], pack.demands) for tile in view.demands],
        "spots_taken": [len(tile.claims) for tile in view.demands],
        "choice": options + [[0] * (9 + 5 * len(letters))] * (most - len(options)),
    }
    for kind, dealt in vars(view.setup).items() if view.setup else ():
        found[kind] = numbered([dealt.number], getattr(whole.setup, f"{kind}s"))
    if solo := view.solo:
        found |= {
            "place": among([solo.samurai], range(9)),
            "closed": among(solo.closed, range(9)),
            "open": among(solo.open, range(9)),
            "goals": [numbered([goal], pack.goals) for goal in (solo.goal, solo.next_goal)],
            **{name: getattr(solo, name) for name in ("goals_left", "goals_scored", "target")},
        }
    return found


def ringyo_seat(view, number, moves, letters, logs):
    pack, seat = view.pack, view.seats[number]
    names = [move.split()[1] for move in moves if move.startswith("plant")]
    junctions = [move.split()[2] for move in moves if move.startswith("place villager")]

    def where(test):
        return among({area.name for area in seat.areas if test(area)}, names)

    return {
        "to_move": number in view.to_move,
        "finished": seat.finished,
        "map": where(lambda _: True),
        "species": [where(lambda area, letter=letter: area.species == letter) for letter in letters],
        "trees": [where(lambda area, height=height: area.height >= height) for height in range(1, 6)],
        "pieces": [where(lambda area, it=it: area.holds == it) for it in ("flood", "paddy", "farm", "fortress")],
        "junctions": among({it.junction for it in seat.placed}, junctions),
        "worker": among([seat.placed[-1].worker] if seat.actions_left else [], WORKERS),
        "reach": among(seat.reach, names),
        "actions_left": seat.actions_left,
        "unplaced": [getattr(seat.unplaced, worker) for worker in WORKERS],
        "samurai": seat.samurai,
        "built": numbered(seat.built, {move.split()[1] for move in moves if move.startswith("build")}),
        "studied": seat.studied,
        "claimed": [number in tile.claims for tile in view.demands],
        "diplomats": among(seat.diplomats, range(1, 7)),
        "foreseen": numbered(seat.foreseen, view.weather),
        "tile": among([seat.tile], letters),
        "logs": [[*map(seat.logs.count, row)] for row in logs],
        "stores": [seat.rice, seat.military, seat.research, seat.favor_count],
        "favors_left": seat.favors_left,
        "lands_left": [*map(seat.lands_left.count, letters)],
        "bid": among([seat.bid], range(1, 7)),
        "favors": numbered(seat.favors or (), pack.favors),
        "score": seat.score.total,
    }
