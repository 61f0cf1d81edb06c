"""Why a Ringyō move is illegal, in a player's words. It uses only what the seat knows."""

from collections import Counter
from collections.abc import Iterable

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.games.ringyo.pack.notation import VERBS, Notation
from zashiki.games.ringyo.rules import moves, solo
from zashiki.games.ringyo.rules.components import Goods, log
from zashiki.games.ringyo.rules.daimyo import NO_TILE, Daimyo
from zashiki.games.ringyo.rules.decks import GOALS
from zashiki.games.ringyo.rules.geometry import ABSENT
from zashiki.games.ringyo.rules.phases import edo, specials, workers
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, GIFTS, PROVINCE
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.view.build import area_view

_NOW = {
    DIPLOMATS: "Choose a diplomat first.",
    GIFTS: "Take a gift first.",
    PROVINCE: "It is the Province phase.",
    DEMANDS: "It is the Demands phase.",
}
_WAITING = {
    DIPLOMATS: "You have chosen your diplomat; the others are still choosing.",
    PROVINCE: "You are done with this Province phase; the others are still playing.",
}


class Referee:
    """Each method gives the reason that something is not allowed, or "" if it is."""

    def __init__(self, notation: Notation, state: RingyoState, seat: int) -> None:
        self.notation = notation
        self.pack = notation.pack
        self.state = state
        self.seat = seat
        self.daimyo: Daimyo = state.seats[seat]

    def move(self, move: int) -> str:
        verb, target, detail = moves.verb_of(move), moves.target_of(move), moves.detail_of(move)
        if not self.state.may_move(self.seat):
            return _WAITING.get(self.state.phase, "It is not your turn.")
        if self.daimyo.tile != NO_TILE and verb != moves.LAND:
            return "First place the land tile that you drew."
        if len(self.daimyo.choices) or verb == moves.CHOOSE:
            return self._choice(verb, target)
        if timing := self._timing(verb):
            return timing
        match verb:
            case moves.PLACE:
                return self._placement(detail, target)
            case moves.SPLIT:
                return self._lacks_logs([log(target, moves.WHOLES[detail])])
            case moves.JOIN:
                parts = [log(target, length) for length in moves.PARTS[detail]]
                return self._lacks_logs(parts) or self._lacks("Joining", "rice", specials.JOIN_RICE)
            case moves.HIRE:
                return self._lacks("Hiring", "rice", specials.HIRE_RICE)
            case moves.EXPAND:
                return self._expansion()
            case moves.LAND:
                return self._site(target)
            case moves.FORESEE if bits.has(self.daimyo.foreseen, target):
                return "You have already seen that card."
            case moves.FORESEE:
                return self._lacks("Foreseeing", "research", specials.FORESEE_RESEARCH)
            case moves.DIPLOMAT if not bits.has(self.daimyo.diplomats, target):
                return f"You have already used diplomat {target}."
            case moves.DIPLOMAT:
                return self._lacks("Diplomat 6", "rice", edo.TOP_DIPLOMAT_RICE) if target == edo.TOP_DIPLOMAT else ""
            case moves.GIFT:
                return self._gift(target)
            case moves.DEMAND:
                return self._demand(target, moves.way_of(move))
            case moves.GOAL | moves.FAVOR:
                return self._goal(verb, target)
            case moves.DONE:
                return ""
        return self._worker(verb, target) or self.action(verb, target, detail, moves.way_of(move))

    def _choice(self, verb: int, option: int) -> str:
        if not len(self.daimyo.choices):
            return "You have no reward to choose."
        options = len(self.daimyo.choices[0].options)
        if verb != moves.CHOOSE:
            return "First choose your reward."
        return f"That reward has only {options} options." if option >= options else ""

    def _timing(self, verb: int) -> str:
        phase, alone = self.state.phase, self.state.players == 1
        if verb <= moves.PLACE and phase != PROVINCE:
            return f"{_NOW[phase]} Workers act in the Province phase."
        if verb in (moves.HIRE, moves.FORESEE) and phase == DEMANDS:
            return f"This round's work and weather are over, so you cannot {VERBS[verb]} now."
        if verb == moves.DIPLOMAT and phase != DIPLOMATS:
            return "This round's diplomats have been revealed."
        if verb == moves.GIFT and phase != GIFTS:
            return _NOW[phase] if phase == DIPLOMATS else "You have had this round's gift."
        if verb == moves.DEMAND and phase != DEMANDS and not alone:
            return "Demands are claimed in the Demands phase, after the weather."
        if verb in (moves.GOAL, moves.FAVOR) and not alone:
            return "Goals are for solo games; with rivals, favors score at the end."
        return _NOW[phase] if verb == moves.DONE and phase < PROVINCE else ""

    def _lacks(self, what: str, kind: str, price: int) -> str:
        held = getattr(self.daimyo, kind)
        return f"{what} costs {phrases.amount(kind, price)}, and you have {held or 'none'}." if held < price else ""

    def _lacks_logs(self, logs: Iterable[int]) -> str:
        for kind, wanted in Counter(logs).items():
            if (held := self.daimyo.logs[kind]) < wanted:
                needed = phrases.log_phrase(self.pack, self.notation.log(kind), wanted)
                return f"That takes {needed}, and you have {held or 'none'} of that length."
        return ""

    def cost(self, cost: Goods) -> str:
        tokens = (self._lacks("That", kind, getattr(cost, kind)) for kind in ("rice", "military", "research"))
        return self._lacks_logs(cost.logs) or next(filter(None, tokens), "")

    def _placement(self, worker: int, junction: int) -> str:
        province = self.daimyo.province
        if not self.daimyo.unplaced(worker):
            return f"You have no {phrases.WORKER_NAMES[worker]} left to place this round."
        if province.slope.junctions[junction] & ABSENT:
            return "Those areas do not meet at a junction in your province."
        if sites := province.slope.junctions[junction] & ~province.land:
            return f"That junction needs land on {listing(self.notation.names(sites))}."
        return "That junction already has a worker this round." if self.daimyo.has_taken(junction) else ""

    def _worker(self, action: int, area: int) -> str:
        daimyo, name = self.daimyo, phrases.WORKER_NAMES[self.daimyo.worker]
        if not daimyo.taken_low | daimyo.taken_high:
            return "Place a worker on a junction first."
        if not daimyo.actions:
            return f"Your {name} has no action left; place another worker."
        if action > workers.last_action(daimyo.worker):
            who = "a samurai" if action > moves.BUILD else "an artisan or a samurai"
            return f"Only {who} can {'make a paddy' if action == moves.PADDY else VERBS[action]}."
        if not bits.has(daimyo.reach, area):
            return f"Your {name} can act only on {listing(self.notation.names(daimyo.reach), 'or')} now, once in each."
        return ""

    def action(self, action: int, area: int, structure: int = 0, way: int = 0) -> str:
        """Why the area does not suit the action, whichever worker tried."""
        here = area_view(self.notation, self.daimyo.province, area)
        if here.species is None:
            return f"{here.name} has no land yet."
        if action == moves.BUILD:
            return self.plot(structure, area) or self._building_cost(structure, area, way)
        if bits.has(workers.areas_for(self.state.parts, self.daimyo, action), area):
            return ""
        match action:
            case moves.PLANT:
                return f"{here.name} already holds a {here.holds}; plant on empty or flooded land."
            case moves.GROW if here.height:
                return f"The {self.pack.species[here.species]} on {here.name} is already {here.height} tall."
            case moves.STUDY if self.daimyo.studied == len(self.pack.forestry):
                return "You have reached the end of the forestry track."
            case moves.STUDY:
                wanted = phrases.tree_phrase(self.pack, self.pack.forestry[self.daimyo.studied].tree)
                return f"Your next study needs {wanted} exactly, and {here.name} has none."
        missing = {moves.HARVEST: "paddy", moves.PADDY: "flood to turn into a paddy", moves.MUSTER: "fortress"}
        return f"{here.name} has no {missing.get(action, 'tree')}."

    def plot(self, structure: int, area: int) -> str:
        """Why the structure cannot go there, whatever it costs."""
        parts, kind = self.state.parts, self.pack.structures[structure].kind
        if bits.has(self.daimyo.built, structure):
            return f"You have already built that {kind}."
        if not workers.is_available(parts, self.daimyo, structure):
            return f"That {kind} is locked: first build the structure below it or one beside it."
        if not bits.has(workers.plots_for(parts, self.daimyo, structure), area):
            needs = "a paddy with no farm" if kind == "farm" else "an empty area"
            return f"A {kind} needs {needs}, and {self.notation.areas[area]} is not one."
        return ""

    def _building_cost(self, structure: int, area: int, way: int) -> str:
        rice = self.daimyo.province.slope.row_costs[area]
        row = f"Building in row {self.notation.areas[area][0]}"
        return self.cost(self.state.parts.structures[structure].ways[way]) or self._lacks(row, "rice", rice)

    def _expansion(self) -> str:
        if self.daimyo.lands_drawn == len(self.daimyo.land_pile):
            return "You have no land tile left to draw."
        if not self.daimyo.province.free_sites():
            return "No free expansion site touches your land."
        return self._lacks("Expanding", "military", specials.EXPAND_MILITARY)

    def _site(self, site: int) -> str:
        province, name = self.daimyo.province, self.notation.areas[site]
        if self.daimyo.tile == NO_TILE:
            return "You have no land tile to place; expand to draw one."
        if not bits.has(province.slope.cells, site):
            return f"Your province has no {name}."
        if bits.has(province.land, site):
            return f"{name} already has land."
        return "" if bits.has(province.free_sites(), site) else f"{name} does not touch your land."

    def _gift(self, gift: int) -> str:
        state = self.state
        offered = [state.gift(slot) for slot in range(state.gifts_on_offer)]
        if gift not in offered:
            return "That gift is not on offer this round."
        if bits.has(state.gifts_taken, offered.index(gift)):
            return "That gift has been taken."
        first = edo.first_slot(state.players, self.daimyo.bid)
        reach = "the right-hand gift" if first == 2 else "the middle and right-hand gifts"
        return f"Diplomat {self.daimyo.bid} reaches only {reach}." if offered.index(gift) < first else ""

    def _demand(self, demand: int, way: int) -> str:
        state = self.state
        for tile in range(state.tiles):
            if (state.players > 1 or bits.has(state.face_up, tile + 1)) and state.decks.demands[tile] == demand:
                return self.tile(tile) or self.cost(state.demand(tile).ways[way])
        return "That demand is not face up on the table."

    def tile(self, tile: int) -> str:
        """Why a face-up demand is not open, whatever it costs."""
        state = self.state
        if state.players > 1 and bits.has(self.daimyo.claimed, tile):
            return "You already hold a spot on that demand."
        if state.spots_taken(tile) >= state.spots_in_play(tile):
            return f"That demand has no free spot ({counted(state.spots_in_play(tile), 'spot')} in play)."
        if state.players == 1 and bits.has(state.closed, tile + 1):
            again = state.parts.reopens_again
            return "That demand is closed until you score a goal." if again else "You have fulfilled that demand."
        if state.players == 1 and not bits.has(solo.linked(state), tile + 1):
            return "That demand is not linked to where your samurai stands."
        return ""

    def _goal(self, verb: int, favor: int) -> str:
        state = self.state
        if state.goals_gone == GOALS:
            return "No goal is left."
        if verb == moves.FAVOR:
            return "" if bits.has(self.daimyo.favors, favor) else "That favor is not in your hand."
        if state.samurai < solo.FIRST_OUTER:
            return "A goal is scored only while your samurai stands on an outer demand."
        needs = self.pack.goals[state.decks.goals[state.goals_gone]].needs
        return "" if solo.can_score_goal(state) else f"The goal needs {phrases.needs_phrase(self.pack, needs)}."
