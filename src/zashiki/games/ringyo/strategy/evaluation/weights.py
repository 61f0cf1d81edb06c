"""The evaluation's weights for one round, in thousandths. Compiled.

Most are shares of what one action is worth in the pack being played, which is what lets one set serve any pack.
"""

from typing import final

from mypy_extensions import i64

from zashiki.games.ringyo.rules.decks import ROUNDS

WeightTable = dict[str, list[int]]
"""Each weight in round 1, round 4 and the last round."""


@final
class Weights:
    def __init__(self, fitted: WeightTable, round: int) -> None:
        at = {
            name: last if round == ROUNDS - 1 else first + (fourth - first) * round // (ROUNDS - 2)
            for name, (first, fourth, last) in fitted.items()
        }
        # The actions still to come: from rice, from later rounds, and how many the junctions have room for.
        self.rice_actions: i64 = at["rice_actions"]
        self.future_actions: i64 = at["future_actions"]
        self.junction_actions: i64 = at["junction_actions"]
        # The value of any action, with extras for one of this round and a skilled worker's; and of one left over.
        self.action: i64 = at["action"]
        self.idle: i64 = at["idle"]
        self.skill: i64 = at["skill"]
        self.leftover: i64 = at["leftover"]
        # Projects: the share of a prize that counts; what each action still needed takes off that share, and off
        # the value; the work of a cut; and how far later rounds' rain is trusted.
        self.project: i64 = at["project"]
        self.distance: i64 = at["distance"]
        self.effort: i64 = at["effort"]
        self.cut: i64 = at["cut"]
        self.future_growth: i64 = at["future_growth"]
        # Structures and the forestry track.
        self.locked: i64 = at["locked"]
        self.bonus: i64 = at["bonus"]
        self.farm: i64 = at["farm"]
        self.study: i64 = at["study"]
        self.study_ahead: i64 = at["study_ahead"]
        self.scoring_trees: i64 = at["scoring_trees"]
        self.keep_tree: i64 = at["keep_tree"]
        self.climb: i64 = at["climb"]
        # The value of each thing owned, apart from its use in projects.
        self.wood: i64 = at["wood"]
        self.log: i64 = at["log"]
        self.tree: i64 = at["tree"]
        self.rice: i64 = at["rice"]
        self.income: i64 = at["income"]
        self.samurai: i64 = at["samurai"]
        self.military: i64 = at["military"]
        self.research: i64 = at["research"]
        self.fortress: i64 = at["fortress"]
        self.flood: i64 = at["flood"]
        self.empty: i64 = at["empty"]
        self.land: i64 = at["land"]
        # Floods: this round's, and later ones.
        self.risk: i64 = at["risk"]
        self.exposure: i64 = at["exposure"]
        # Favors and goals.
        self.objective: i64 = at["objective"]
        self.objective_effort: i64 = at["objective_effort"]
        self.objective_held: i64 = at["objective_held"]
        self.favor: i64 = at["favor"]
        # The solo board.
        self.route_far: i64 = at["route_far"]
        self.route_reset: i64 = at["route_reset"]
        self.route_hidden: i64 = at["route_hidden"]
        self.route_goal: i64 = at["route_goal"]
        self.goal_far: i64 = at["goal_far"]
        self.next_goal: i64 = at["next_goal"]
        self.face_up: i64 = at["face_up"]
        self.reveal_demand: i64 = at["reveal_demand"]
        self.reveal_goal: i64 = at["reveal_goal"]
        # The race for demands.
        self.claim_now: i64 = at["claim_now"]
        self.rival_ahead: i64 = at["rival_ahead"]
        self.rival_behind: i64 = at["rival_behind"]
        self.rival_later: i64 = at["rival_later"]
        self.deny: i64 = at["deny"]
        # Edo: the rice for diplomat 6, the wider choice of gifts that a kept diplomat gives, and a place in turn order.
        self.fee: i64 = at["fee"]
        self.choice: i64 = at["choice"]
        self.order: i64 = at["order"]
        # How much it matters that diplomat 6 may be left unsent for lack of rice.
        self.saving: i64 = at["saving"]
        # The least that knowing a weather card must be worth.
        self.foresight: i64 = at["foresight"]
