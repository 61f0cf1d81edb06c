"""The log's events for a Ringyō move, found by comparing the states before and after it."""

from zashiki.base import bits
from zashiki.base.english import counted, listing
from zashiki.core.history import Account
from zashiki.games.ringyo.pack.notation import VERBS, WORKERS, Notation
from zashiki.games.ringyo.rules import moves, scoring, solo
from zashiki.games.ringyo.rules.decks import GOALS, last_shuffle
from zashiki.games.ringyo.rules.phases import demands, edo, specials, workers
from zashiki.games.ringyo.rules.state import RingyoState
from zashiki.games.ringyo.rules.table import DEMANDS, DIPLOMATS, OVER, PROVINCE
from zashiki.games.ringyo.text import phrases
from zashiki.games.ringyo.text.weather_report import report_weather
from zashiki.games.ringyo.view.parts import SetupView

REVEALS = frozenset({"draw", "expand", "foresee", "turn_demand", "turn_goal"})
"""The kinds of event by which a move shows something hidden within a phase. A view keeps no other trace of that."""
_DECK_NAMES = {"gifts": "gift", "weather": "weather", "forecasts": "forecast"}


def narrate_start(notation: Notation, state: RingyoState, setup: SetupView | None) -> Account:
    narrator = _Narrator(notation, state, state)
    laid_out = f"Set-up dealt {phrases.setup_phrase(setup)}." if setup else "The province boards are laid out."
    narrator.account.tell("order", None, laid_out, order=tuple(state.order))
    for seat in state.order:
        narrator.account.tell("start", seat, f"began with {phrases.goods_phrase(notation.pack, notation.pack.start)}")
        narrator.favors(seat, 0)
    narrator.new_round()
    return narrator.account


def narrate(notation: Notation, before: RingyoState, seat: int, move: int, after: RingyoState) -> Account:
    narrator = _Narrator(notation, before, after)
    verb, target, detail = moves.verb_of(move), moves.target_of(move), moves.detail_of(move)
    if verb <= moves.STUDY:
        narrator.action(seat, verb, target, detail)
    elif verb <= moves.FORESEE:
        narrator.special(seat, verb, target, detail)
    elif verb == moves.CHOOSE:
        narrator.choice(seat, target)
    else:
        narrator.other_move(seat, verb, target)
    narrator.favors(seat, before.seats[seat].favors_drawn)
    if after.stage() != before.stage():
        narrator.new_phase()
    return narrator.account


class _Narrator:
    def __init__(self, notation: Notation, before: RingyoState, after: RingyoState) -> None:
        self.notation = notation
        self.pack = notation.pack
        self.before = before
        self.after = after
        self.account = Account()

    def _species(self, index: int) -> str:
        return self.pack.species[self.notation.letters[index]]

    def action(self, seat: int, action: int, area: int, structure: int) -> None:
        was, now, pack = self.before.seats[seat], self.after.seats[seat], self.pack
        name, species = self.notation.areas[area], self._species(was.province.species(area))
        data: dict[str, object] = {"area": name}
        match action:
            case moves.PLANT:
                text = f"planted {phrases.a(species)} on {name}"
            case moves.GROW:
                text = f"grew the {species} on {name} to {now.province.height(area)}"
            case moves.CUT:
                text = f"cut the {species} on {name} for a log {was.province.height(area)} long"
            case moves.HARVEST:
                text = f"harvested {now.rice - was.rice} rice on {name}"
            case moves.PADDY:
                text = f"turned the flood on {name} into a paddy"
            case moves.MUSTER:
                text = f"mustered {phrases.amount('military', workers.MUSTERED)} on {name}"
            case moves.STUDY:
                reward = pack.forestry[was.studied].reward
                text = f"studied the {species} on {name}, reaching forestry step {now.studied}"
                text += "" if reward.is_empty else f" and gaining {phrases.goods_phrase(pack, reward)}"
            case _:
                text = f"built a {pack.structures[structure].kind} on {name} for {pack.structures[structure].hp} HP"
                data["structure"] = structure + 1
        self.account.tell(VERBS[action], seat, text, **data)
        for index, bonus in enumerate(self.after.parts.bonuses):
            if bonus.needs & ~was.built and not bonus.needs & ~now.built:
                gained = phrases.goods_phrase(pack, pack.structure_bonuses[index].reward)
                self.account.tell("bonus", seat, f"earned a structure bonus of {gained}", bonus=index + 1)

    def special(self, seat: int, verb: int, target: int, detail: int) -> None:
        """Placing a worker, or a special action."""
        account, kind = self.account, VERBS[verb]
        match verb:
            case moves.PLACE:
                junction = self.notation.junctions[target]
                text = f"placed {phrases.a(phrases.WORKER_NAMES[detail])} between {listing(junction.split('-'))}"
                account.tell(kind, seat, text, worker=WORKERS[detail], junction=junction)
            case moves.SPLIT | moves.JOIN:
                whole = phrases.log_phrase(self.pack, f"{self.notation.letters[target]}{moves.WHOLES[detail]}")
                parts = listing(moves.PARTS[detail])
                joined = f"paid {specials.JOIN_RICE} rice to join {parts} into {whole}"
                account.tell(kind, seat, f"split {whole} into {parts}" if verb == moves.SPLIT else joined)
            case moves.HIRE:
                account.tell(kind, seat, f"hired a villager for {specials.HIRE_RICE} rice")
            case moves.EXPAND:
                account.revealed = "a land tile"
                account.tell(kind, seat, f"expanded, drawing {self._species(self.after.seats[seat].tile)} land")
            case moves.LAND:
                site = self.notation.areas[target]
                species = self._species(self.before.seats[seat].tile)
                account.tell(kind, seat, f"added {species} land on {site}", area=site)
            case _:
                card = self.after.weather_card(target)
                account.revealed = "a weather card"
                account.tell(kind, seat, f"foresaw weather card {target + 1}", slot=target + 1)
                seen = phrases.weather_phrase(self.pack, self.pack.weather[card])
                account.tell_privately(f"foresaw weather card {target + 1}: {seen}", card=card + 1)

    def choice(self, seat: int, option: int) -> None:
        chosen = self.notation.gain(self.before.seats[seat].choices[0].options[option])
        self.account.tell("choose", seat, f"chose {phrases.goods_phrase(self.pack, chosen)}", option=option + 1)

    def other_move(self, seat: int, verb: int, target: int) -> None:
        """Diplomats, gifts, demands, goals and `done`."""
        account, kind, pack = self.account, VERBS[verb], self.pack
        match verb:
            case moves.DIPLOMAT:
                account.secret_move = True
                account.tell(kind, seat, "chose a diplomat")
                account.tell_privately(f"chose diplomat {target}", value=target)
            case moves.GIFT:
                text = f"took “{pack.gifts[target].name}”: {phrases.goods_phrase(pack, pack.gifts[target].reward)}"
                account.tell(kind, seat, text, gift=target + 1)
            case moves.DEMAND:
                self._demand(seat, target)
            case moves.GOAL | moves.FAVOR:
                self._goal(verb, target)
            case _:
                phase = "Province" if self.before.phase == PROVINCE else "Demands"
                account.tell(kind, seat, f"finished the {phase} phase")

    def _demand(self, seat: int, demand: int) -> None:
        hp = self.after.seats[seat].demand_hp - self.before.seats[seat].demand_hp
        text = f"fulfilled “{self.pack.demands[demand].name}” for {hp} HP"
        self.account.tell("demand", seat, text, demand=demand + 1, place=demands.tile_of(self.after, demand) + 1, hp=hp)
        for place in bits.members(self.after.face_up & ~self.before.face_up):
            turned = self.after.decks.demands[place - 1]
            self.account.revealed = "a demand"
            text = f"The demand “{self.pack.demands[turned].name}” was turned face up."
            self.account.tell("turn_demand", None, text, demand=turned + 1, place=place)

    def _goal(self, verb: int, favor: int) -> None:
        goals, gone = self.after.decks.goals, self.before.goals_gone
        name = self.pack.goals[goals[gone]].name
        if verb == moves.GOAL:
            self.account.tell("goal", 0, f"scored the goal “{name}” for {solo.GOAL_HP} HP", goal=goals[gone] + 1)
        else:
            text = f"spent the favor “{self.pack.favors[favor].name}” to discard the goal “{name}”"
            self.account.tell("favor", 0, text, favor=favor + 1, goal=goals[gone] + 1)
        if gone + 2 < GOALS:
            self.account.revealed = "a goal"
            text = f"The goal “{self.pack.goals[goals[gone + 2]].name}” was turned up as the next."
            self.account.tell("turn_goal", None, text, goal=goals[gone + 2] + 1)

    def favors(self, seat: int, already_drawn: int) -> None:
        daimyo = self.after.seats[seat]
        if drawn := list(daimyo.favor_pile[already_drawn : daimyo.favors_drawn]):
            self.account.revealed = "a favor"
            self.account.tell("draw", seat, f"drew {counted(len(drawn), 'favor')}")
            names = listing(f"“{self.pack.favors[favor].name}”" for favor in drawn)
            text = f"drew the {'favor' if len(drawn) == 1 else 'favors'} {names}"
            self.account.tell_privately(text, favors=tuple(favor + 1 for favor in drawn))

    def new_phase(self) -> None:
        before, after = self.before, self.after
        if before.phase == DIPLOMATS:
            self.account.revealed = "the diplomats"
            for seat in after.order:
                bid = after.seats[seat].bid
                paid = f", paying {edo.TOP_DIPLOMAT_RICE} rice" if bid == edo.TOP_DIPLOMAT else ""
                self.account.tell("reveal", seat, f"revealed diplomat {bid}{paid}", value=bid)
        elif before.phase == PROVINCE:
            report_weather(self.account, self.notation, before)
        if after.phase == DEMANDS:
            self.account.tell("phase", None, "The Demands phase began.")
        elif after.phase == DIPLOMATS:
            self.new_round()
        elif after.phase == OVER:
            self._end()

    def new_round(self) -> None:
        state = self.after
        forecast = self.pack.forecasts[state.decks.forecasts[state.round]]
        gifts = listing(f"“{self.pack.gifts[state.gift(slot)].name}”" for slot in range(state.gifts_on_offer))
        text = (
            f"Round {state.round + 1} began. The forecast is {self.pack.species[forecast.species]}, "
            f"with floods sliding {forecast.slide}, and the gifts are {gifts}."
        )
        self.account.tell("round", None, text, round=state.round + 1)
        per_round = {"gifts": state.gifts_on_offer, "weather": self.pack.weather_per_round, "forecasts": 1}
        for deck, cards in per_round.items():
            first, size = state.round * cards, len(getattr(self.pack, deck))
            if first and last_shuffle(first + cards - 1, size, cards) >= first:
                text = f"The {_DECK_NAMES[deck]} deck ran out, so its discards were shuffled."
                self.account.tell("reshuffle", None, text, deck=deck)

    def _end(self) -> None:
        state = self.after
        against = f" against a target of {scoring.final_target(state)}" if state.players == 1 else ""
        for seat in range(state.players):
            verb = "won" if bits.has(state.winners(), seat) else "finished"
            self.account.tell("end", seat, f"{verb} with {state.score(seat)} HP{against}")
