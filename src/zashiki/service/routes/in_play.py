"""What a player can do during a game besides moving: look back, take back, resign, talk, and answer a clock."""

from fastapi import APIRouter, Response

from zashiki.service.model import frames
from zashiki.service.model.actions import clocks, resigning, take_backs, talk
from zashiki.service.model.messages import Answer, LookBack, OutOfTime, Say, SeatToken, TakeBack
from zashiki.service.model.refusal import Refusal
from zashiki.service.model.table_state import Json
from zashiki.service.routes.dependencies import OpenTable, SharedTable, ThisCall

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/past")
async def past(request: LookBack, table: OpenTable, call: ThisCall) -> Response:
    """The frame after `moves` moves as the `token`'s seat saw it then, or as an onlooker did. It has no steps."""
    state, seat = table.state, None if request.token is None else table.seat_of(request.token, call.visitor)
    if not state.started or request.moves > len(state.game.moves):
        raise Refusal("missing", "The game has no such position.")

    def frame() -> Json:
        view = state.game.after(request.moves).view(seat)
        return frames.frame(view, view.history)

    return await call.json(frame)


@router.post("/take-back", status_code=204)
async def take_back(request: TakeBack, table: OpenTable, call: ThisCall) -> None:
    """Goes back to before the seat's move number `keep`, counting from 0. Online, it asks the others first.

    Unless an undo could have done the same, this counts as one of the seat's hints, which marks the game as helped.
    """
    seat = table.seat_of(request.token, call.visitor)
    await table.change_game(lambda state: take_backs.ask(state, seat, request.keep))


@router.post("/take-back/answer", status_code=204)
async def answer(request: Answer, table: SharedTable, call: ThisCall) -> None:
    """Whether the seat `agrees`. The seat that asked withdraws with false."""
    seat = table.seat_of(request.token, call.visitor)
    await table.change(lambda state: take_backs.answer(state, seat, request.agrees))


@router.post("/resign", status_code=204)
async def resign(request: SeatToken, table: OpenTable, call: ThisCall) -> None:
    """The game ends if at most one other seat is left in it. Otherwise a bot plays on. The loss is recorded at once."""
    await table.change(lambda state: resigning.resign(state, table.seat_of(request.token, call.visitor)))


@router.post("/out-of-time", status_code=204)
async def out_of_time(request: OutOfTime, table: SharedTable, call: ThisCall) -> None:
    """Another player's `choice` for a `seat` whose clock has run out: "wait" or "bot"."""
    actor, waits = table.seat_of(request.token, call.visitor), request.choice == "wait"
    if not waits:
        call.service.bot_queue.require_room(call.visitor)
    await table.change(lambda state: clocks.decide(state, actor, request.seat, waits, table.now()))


@router.post("/talk", status_code=204)
async def say(request: Say, table: SharedTable, call: ThisCall) -> None:
    """A line of `text` from the visitor's seat, for everyone at the table."""
    if (seat := table.state.guests.get(call.visitor)) is not None and not table.talk_rate.take(seat):
        raise Refusal("too_many", "That is a lot of messages at once. Wait a few seconds, then send it again.")
    await table.change(lambda state: talk.say(state, call.visitor, request.text))
