"""The catalogue: a sentence for each of a pack's components, and the legend."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from zashiki.base.english import listing, sentence
from zashiki.formats.problems import pick, select
from zashiki.games.ringyo.pack.model import Needs, Reward, RingyoPack
from zashiki.games.ringyo.picture.legend import legend
from zashiki.games.ringyo.text import phrases

_NEEDS: TypeAdapter[Needs] = TypeAdapter(Needs)


def catalogue(pack: RingyoPack) -> dict[str, Any]:
    """What the page needs of a pack. Captions are under "gift 12", "demand 3" and so on, by position in the pack."""
    return {"legend": legend(pack.species), "captions": dict(_captions(pack))}


def draft_captions(draft: dict[str, Any]) -> dict[str, Any]:
    """For the editor: the "legend", and a sentence for each favor and goal that can be read, under "goals.0"."""
    species = {letter: str(name).strip() or letter for letter, name in (pick(draft, "species", dict) or {}).items()}
    pack = RingyoPack.model_construct(species=species)  # The phrases read only the species' names.
    found: dict[str, Any] = {"legend": legend(species)}
    for deck in ("favors", "goals"):
        for path, needs in select(draft, f"{deck}.*.needs", list):
            with suppress(ValidationError, KeyError):
                found[f"{deck}.{path[1]}"] = sentence(phrases.needs_phrase(pack, _NEEDS.validate_python(needs)))
    return found


def to_gain(pack: RingyoPack, reward: Reward) -> str:
    """As in " to gain 2 rice", or "" for an empty reward."""
    return "" if reward == Reward() else f" to gain {phrases.goods_phrase(pack, reward)}"


def _captions(pack: RingyoPack) -> Iterator[tuple[str, str]]:
    for number, gift in enumerate(pack.gifts, 1):
        yield f"gift {number}", f"“{gift.name}” gives {phrases.goods_phrase(pack, gift.reward)}."
    for number, demand in enumerate(pack.demands, 1):
        yield f"demand {number}", f"“{demand.name}” costs {phrases.goods_phrase(pack, demand.cost)}."
    for number, structure in enumerate(pack.structures, 1):
        logs = phrases.logs_phrase(pack, structure.logs) or "no wood"
        yield f"structure {number}", f"A {structure.kind} worth {structure.hp} HP, made from {logs}."
    for number, bonus in enumerate(pack.structure_bonuses, 1):
        needed = (pack.structures[needed - 1] for needed in bonus.needs)
        built = listing(f"{structure.hp} HP {structure.kind}" for structure in needed)
        yield f"bonus {number}", f"Build the {built}{to_gain(pack, bonus.reward)}."
    for number, step in enumerate(pack.forestry, 1):
        scores = f" Each tree {step.scores_height} or more tall then scores 1 HP more." * bool(step.scores_height)
        yield f"step {number}", f"Study {phrases.tree_phrase(pack, step.tree)}{to_gain(pack, step.reward)}.{scores}"
    for number, favor in enumerate(pack.favors, 1):
        yield f"favor {number}", sentence(phrases.needs_phrase(pack, favor.needs))
    for number, goal in enumerate(pack.goals, 1):
        yield f"goal {number}", sentence(phrases.needs_phrase(pack, goal.needs))
