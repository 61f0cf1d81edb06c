"""Reasons for the moves that no worker makes: bids, gifts, demands, goals, land and stopping."""

from functools import partial

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.games.ringyo.coach.plans import Plan, RunnerUp
from zashiki.games.ringyo.coach.reasons.actions import NOTABLE_RISK, demand_name
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.guide.risk import risks
from zashiki.games.ringyo.rules import moves, solo
from zashiki.games.ringyo.rules.decks import ROUNDS
from zashiki.games.ringyo.rules.phases import demands, edo
from zashiki.games.ringyo.rules.table import DEMANDS
from zashiki.games.ringyo.strategy.evaluation.rivals import actions_left
from zashiki.games.ringyo.strategy.evaluation.solo_route import FIRST_TIME_HP
from zashiki.games.ringyo.strategy.search.paying import affordable_tiles
from zashiki.games.ringyo.text import phrases


def reason(position: Position, move: int, plan: Plan) -> str:
    """Why the move is advised. It must be legal in the position, and end the plan's first decision."""
    explain = {
        moves.DIPLOMAT: partial(_solo_bid, plan) if position.state.players == 1 else _bid,
        moves.GIFT: partial(_gift, plan.runner_up),
        moves.DEMAND: _solo_demand if position.state.players == 1 else _claim,
        moves.GOAL: _goal,
        moves.FAVOR: _favor,
        moves.EXPAND: _expand,
        moves.LAND: _land,
        moves.FORESEE: _foresee,
        moves.CHOOSE: partial(_choice, plan.runner_up),
        moves.DONE: _no_claim if position.state.phase == DEMANDS else _done,
    }.get(moves.verb_of(move), _fallback)
    return explain(position, moves.target_of(move))


def _fallback(_position: Position, _: int) -> str:
    return "Of the choices open to you, this one led to the best round when the coach planned each of them out."


def _rounds_left(position: Position) -> int:
    return ROUNDS - 1 - position.state.round


def _others(position: Position, bid: int) -> list[int]:
    return bits.members(position.daimyo.diplomats & ~bits.bit(bid))


def _solo_bid(plan: Plan, position: Position, bid: int) -> str:
    pack, kept, penalty = position.view.pack, _others(position, bid), position.state.side.diplomat_penalty
    gifts = [pack.gifts[moves.target_of(step)] for step in plan.moves if moves.verb_of(step) == moves.GIFT]
    reach = "".join(
        f"It can fetch “{gift.name}”, which gives {phrases.goods_phrase(pack, gift.reward)}. " for gift in gifts
    )
    if not _rounds_left(position):
        return (
            f"{reach}That leaves diplomat {kept[0]} unsent, adding {penalty * kept[0]} to the target, "
            f"where leaving {bid} would add {penalty * bid}."
        )
    return (
        f"{reach}You keep {listing(kept)}: higher ones reach more gifts, "
        f"and the one never sent adds {penalty} times its number to the target."
    )


def _bid(position: Position, bid: int) -> str:
    state = position.state
    rivals = [daimyo for seat, daimyo in enumerate(state.seats) if seat != position.seat]
    theirs = [value for daimyo in rivals for value in bits.members(edo.affordable(daimyo.diplomats, daimyo.rice))]
    beaten = sum(value < bid for value in theirs)
    if beaten == len(theirs):
        odds = f"No rival can match diplomat {bid}, so you choose a gift first and claim demands first."
    elif 2 * beaten >= len(theirs):
        odds = (
            f"Diplomat {bid} beats {beaten} of the {len(theirs)} that could be sent against you, "
            "for an early choice of gift and of demands."
        )
    else:
        odds = (
            f"Diplomat {bid} may well choose late, but going first looks worth less now than a higher one would cost."
        )
    keeps = f" You keep {listing(_others(position, bid))} for later rounds." if _rounds_left(position) else ""
    return odds + keeps


def _gift(runner_up: RunnerUp | None, position: Position, index: int) -> str:
    pack, state = position.view.pack, position.state
    gives = f"It gives {phrases.goods_phrase(pack, pack.gifts[index].reward)}"
    if runner_up is None:
        return f"{gives}, and is the only gift that you can take."
    ours, other = (
        affordable_tiles(state, position.after([code]).daimyo)
        for code in (moves.move(moves.GIFT, index), runner_up.move)
    )
    if opened := ours & ~other & ~affordable_tiles(state, position.daimyo):
        gives += f", and with that you can pay for {demand_name(position, state.decks.demands[bits.lowest(opened)])}"
    return f"{gives}. {_lead_over(f'“{pack.gifts[moves.target_of(runner_up.move)].name}”', runner_up)}"


def _choice(runner_up: RunnerUp | None, position: Position, option: int) -> str:
    def reward(index: int) -> str:
        gain = position.names.gain(position.daimyo.choices[0].options[index])
        return phrases.goods_phrase(position.view.pack, gain)

    lead = f" {_lead_over(reward(moves.target_of(runner_up.move)), runner_up)}" if runner_up else ""
    return f"The plan for the round takes {reward(option)}.{lead}"


def _lead_over(name: str, runner_up: RunnerUp) -> str:
    if runner_up.behind < 1:
        return f"The difference is small: taking {name} is about as good."
    return f"Planned out, it looks about {runner_up.behind:.0f} HP better than the next best, {name}."


def _hp(position: Position, tile: int, later: int = 0) -> int:
    state = position.state
    spot = state.spots_taken(tile) + later
    return state.demand(tile).spots[spot] if spot < state.spots_in_play(tile) else 0


def _solo_demand(position: Position, index: int) -> str:
    tile = demands.tile_of(position.state, index)
    effects = [f"scores {_hp(position, tile)} HP"]
    if not bits.has(position.daimyo.claimed, tile):
        effects.append(f"takes {FIRST_TIME_HP} off the target")
    after = position.after([moves.move(moves.DEMAND, index)]).state
    if turned := bits.count(after.face_up & ~position.state.face_up):
        effects.append(f"turns up {counted(turned, 'more demand')}")
    elif solo.can_score_goal(after):
        effects.append("takes your samurai to where the goal can be scored")
    return f"{demand_name(position, index)} {listing(effects)}."


def _claim(position: Position, index: int) -> str:
    state = position.state
    tile = demands.tile_of(state, index)
    scores = f"{demand_name(position, index)} scores {_hp(position, tile)} HP"
    still_in = [seat for seat in range(state.players) if seat != position.seat and not bits.has(state.finished, seat)]
    if not any(bits.has(affordable_tiles(state, state.seats[seat]), tile) for seat in still_in):
        return f"{scores}."
    second = _hp(position, tile, 1)
    left = f"the next spot is worth {second}" if second else "this is its last spot"
    return f"{scores}. A rival can pay for it too, and {left}."


def _goal(position: Position, _: int) -> str:
    reopens = ", reopening the demands behind it" if position.state.parts.reopens_again else ""
    return f"The goal is met: it scores {solo.GOAL_HP} HP and returns your samurai to the centre{reopens}."


def _favor(position: Position, _: int) -> str:
    state, goals = position.state, position.view.pack.goals
    names = [f"“{goals[goal].name}”" for goal in state.decks.goals[state.goals_gone : state.goals_gone + 2]]
    following = f" {names[1]} takes its place." if len(names) > 1 else ""
    return f"The goal {names[0]} cannot be scored as things stand.{following}"


def _expand(position: Position, _: int) -> str:
    land = bits.count(position.daimyo.province.land)
    return f"A bonus land adds an empty area to your {land}, to plant or build on, and takes no worker."


def _land(position: Position, site: int) -> str:
    province = position.daimyo.province
    land = province.land | bits.bit(site)
    opened = sum(bits.has(junction, site) and not junction & ~land for junction in province.slope.junctions)
    if opened:
        return f"Land there opens {counted(opened, 'new junction')} for your workers."
    return "No worker can reach land there yet, but of the free sites it left the best round when each was planned."


def _foresee(position: Position, _: int) -> str:
    province = position.daimyo.province
    standing = position.names.names(province.land & ~province.empty() & ~province.floods)
    at_risk = [(risk.percent, name) for name, risk in risks(position).items() if name in standing]
    look = "For a research token you see one weather card, and can plan the round around it."
    percent, name = max(at_risk, default=(0, ""))
    if percent < NOTABLE_RISK:
        return f"{look} Rain decides which trees will grow by themselves."
    return f"{look} As it is, a flood has a {percent}% chance of sliding onto {name}."


def _no_claim(position: Position, _: int) -> str:
    tiles = bits.members(affordable_tiles(position.state, position.daimyo))
    if not tiles:
        return "You cannot pay for any demand that is open to you."
    names = listing((demand_name(position, position.state.decks.demands[tile]) for tile in tiles), "or")
    return f"You could pay for {names}, but what that costs looks worth more kept."


def _done(position: Position, _: int) -> str:
    daimyo = position.daimyo
    if actions_left(daimyo) > daimyo.actions:
        return "The coach finds no work for your remaining workers that would improve your province."
    if daimyo.rice and _rounds_left(position):
        return f"Your workers are all out, and your {daimyo.rice} rice is better kept for next round."
    return "Your workers are all out, and the coach finds nothing more to gain this round."
