"""Plants known errors in an expert's Ringyō games, and counts how many a review finds and gives the right cause.

python -m benchmarks.ringyo_planted --players 1 --games 12 --clean 8
"""

import argparse
import random
import statistics
import time
from pathlib import Path

import zashiki
from benchmarks.coach_checks import PlantedError, outcome, planted_report
from benchmarks.intervals import average
from zashiki.base import bits
from zashiki.base.rng import Rng
from zashiki.bots import coach
from zashiki.games.ringyo.coach.budgets import SharedBudget
from zashiki.games.ringyo.coach.decisions import group_moves
from zashiki.games.ringyo.coach.evidence import doomed
from zashiki.games.ringyo.coach.rollouts import Rollouts, redealt
from zashiki.games.ringyo.coach.rollouts import outcome as result
from zashiki.games.ringyo.guide.position import Position
from zashiki.games.ringyo.rules.decks import ROUNDS, UNKNOWN
from zashiki.games.ringyo.rules.moves import DIPLOMAT, DONE, PLACE, STUDY, target_of, verb_of
from zashiki.games.ringyo.ruleset import Ringyo
from zashiki.games.ringyo.strategy.levels import skill
from zashiki.games.ringyo.strategy.search.planner import Planner
from zashiki.games.ringyo.strategy.search.steps import moves_to
from zashiki.search.budget import Budget

CAUSES = ("wasted_action", "flood", "target")


def planned(position, effort, level="expert"):
    """The level's moves up to the next reveal, and the position in which its round would end."""
    planner = Planner(position.state, 0, skill(level, position.state.players), Rng("planted"))
    if level == "flood-blind":
        planner.evaluator = planner.evaluator_given(_without_foresight(planner), planner.skill.samples)
    line = planner.best_line(Budget(effort=effort))
    return tuple(moves_to(position.state, 0, line.last, line.complete)), line.last.state


def _without_foresight(planner):
    state, weather = planner.state, planner.weather
    for slot in bits.members(state.seats[0].foreseen):
        weather[state.round * state.parts.weather_per_round + slot] = UNKNOWN
    return weather


def wasted_action(position, plan, effort):
    """A worker leaves out the last of his actions, and the expert makes the best of the rest of the round."""
    before = ()
    for decision in group_moves(plan):
        if len(decision) > 2 and max(map(verb_of, decision[-2:])) <= STUDY:
            before += decision[:-1]
            stopped = position.after(before)
            stopped.daimyo.actions = 0
            rest, _ = planned(stopped, effort)
            ends = next((at for at, code in enumerate(rest) if verb_of(code) in (PLACE, DONE)), None)
            return None if ends is None else (before + rest, range(len(before), len(before) + ends + 1))
        before += decision
    return None


def ignored_flood(position, _plan, effort):
    """The round is finished with no regard for floods, and a foreseen one destroys more than the expert's would."""
    if not position.daimyo.foreseen:
        return None
    (moves, end), (_, careful) = (planned(position, effort, level) for level in ("flood-blind", "expert"))
    lost, anyway = (bits.count(doomed(position.state, each, 0)) for each in (end, careful))
    return (moves, range(len(moves))) if verb_of(moves[-1]) == DONE and lost > anyway else None


def wrong_last_diplomat(position, plan, _effort):
    """The lower of the last two solo diplomats is sent, where the expert sends the higher."""
    bids = [code for code in position.state.moves(0) if verb_of(code) == DIPLOMAT]
    lower = min(bids, key=target_of)
    return ((lower,), range(1)) if lower != plan[-1] else None


def play(pack, players, seed, effort, causes):
    """An expert's game in the first seat, with at most one error of each cause and one a round, and those errors."""
    game = zashiki.new_game("ringyo", players, pack=pack, seed=seed)
    bots = [zashiki.bot("expert", seed, effort=effort), *(zashiki.bot("club", seed + n) for n in range(1, players))]
    waste_from, planted, spoilt = random.Random(seed).randrange(ROUNDS - 1), {}, set()
    while game.to_move:
        seat = game.to_move[0]
        view = game.view(seat)
        moves, position = bots[seat].plan(view), Position.of(view)
        state = position.state
        looks = [move for move in view.legal_moves if move.startswith("foresee")]
        if looks and position.at_work and seat == 0 and "flood" in causes and "flood" not in planted:
            moves = looks[:1]  # The expert alone foresees too seldom to meet many floods.
        is_last_bid = players == 1 and view.phase == "diplomat" and state.round == ROUNDS - 1
        is_working = position.at_work and seat == 0 and state.round not in spoilt
        for cause, plant, is_due in (
            ("target", wrong_last_diplomat, is_last_bid),
            ("flood", ignored_flood, is_working and not moves[0].startswith("foresee")),
            ("wasted_action", wasted_action, is_working and state.round >= waste_from),
        ):
            if is_due and cause in causes and cause not in planted:
                error = plant(position, tuple(map(position.names.parse, moves)), effort)
                if error:
                    moves, at = position.spell(error[0]), len(game.moves)
                    planted[cause] = PlantedError(range(at + error[1].start, at + error[1].stop), cause)
                    spoilt.add(state.round)
                    break
        for move in moves:
            game.play(seat, move)
    return game, list(planted.values())


def loss_in_play(game, moment, pairs):
    """What the line played scores less the better one, when both are played to the end in the same redeals."""
    position, rollouts, gaps = Position.of(game.after(moment.at).view(0)), Rollouts(0, 3), []
    played = [text for _, text in moment.played_line.moves]
    for seed in range(pairs):
        ends = []
        for line in (played, [text for _, text in moment.other_line.moves]):
            ends.append(sample := redealt(position.state, 0, seed))
            for text in line:
                sample.apply(0, position.names.parse(text))
            rollouts.play_out(sample, seed, SharedBudget(10**8))
        gaps.append(result(ends[0], 0) - result(ends[1], 0))
    return statistics.fmean(gaps)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=3000, help="of the first deal")
    parser.add_argument("--effort", type=int, default=30_000, help="of the expert who plays")
    parser.add_argument("--clean", type=int, default=0, help="how many more games to play with nothing planted")
    parser.add_argument("--keep", type=Path, help="a folder for the games' records")
    parser.add_argument("--research", type=int, default=0, help="more to start with, so that floods can be foreseen")
    parser.add_argument("--causes", nargs="+", choices=CAUSES, default=CAUSES)
    parser.add_argument("--play-outs", type=int, default=0, help="pairs of them, to check each loss that is stated")
    given = parser.parse_args()
    pack = Ringyo.standard_pack().to_data()
    pack["start"]["research"] = pack["start"].get("research", 0) + given.research
    planted, clean, seconds, losses = [], [], [], []
    for number in range(given.games + given.clean):
        causes = given.causes if number < given.games else ()
        game, errors = play(pack, given.players, given.seed + number, given.effort, causes)
        if causes and not errors:
            continue
        start = time.process_time()
        moments = coach.review(game, 0).moments
        seconds.append(time.process_time() - start)
        if given.keep:
            game.save(given.keep / f"{given.players}-{given.seed + number}.json")
        planted += [(error, moments) for error in errors]
        for moment in moments:
            if moment.kind == "mistake" and given.play_outs:
                losses.append((moment.change, loss_in_play(game, moment, given.play_outs)))
                print(f"  {moment.cause} at {moment.at}: stated {moment.change:.1f} HP, in play {losses[-1][1]:.1f}")
        clean += [] if causes else [moments]
        outcomes = [f"{error.cause} at {error.moves.start} {outcome(error, moments)}" for error in errors]
        print(
            f"deal {given.seed + number}: {', '.join(outcomes)}, {seconds[-1]:.1f} s",
            flush=True,
        )
    print(planted_report(planted, clean, CAUSES))
    if len(losses) > 1:
        print(f"stated less real change, for {len(losses)} mistakes: {average([a - b for a, b in losses])} HP")
    print(f"a review takes {average(seconds)} CPU seconds, at most {max(seconds):.1f}")


if __name__ == "__main__":
    main()
