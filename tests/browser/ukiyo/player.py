"""The Ukiyo board as a player meets it, with a pack of the tests' own."""

import time

from playwright.sync_api import expect

from tests.browser.harness import PERSON, moving, open_table

FACES = ["AAC BSS", "CSC AAB", "SCA SAC", "CAS CBB"]
FOUR_ACORNS = {"kind": "line", "symbol": "acorn", "length": 4}
OUT_OF_REACH = {"kind": "count", "symbol": "crane", "at_least": 36}
ALWAYS = {"kind": "count", "symbol": "crane", "at_most": 36}


def pack_with(tasks=None, **rules):
    """Cards take the faces in turn. `tasks` is by card number, and any other card's task is out of reach."""
    cards = [
        {"number": number, "face": FACES[(number - 1) % 4].split(), "task": (tasks or {}).get(number, OUT_OF_REACH)}
        for number in range(1, 17)
    ]
    return {"format": 1, "game": "ukiyo", "name": "Test", "cards": cards, "rules": rules}


def open_solo(page, *moves, task=FOUR_ACORNS, **rules):
    """Card 16 is the task, and the rest come in order. Card 2 at 2,-1 makes four acorns with card 1 at 0,0."""
    return open_table(
        page,
        "ukiyo",
        pack=pack_with({16: task}, **rules),
        options={"tasks": [16]},
        deal={"deck": list(range(1, 16))},
        moves=[[0, move] for move in moves],
    )


def open_duel(page, rival, rounds, tasks=None):
    """You hold cards 1 to 7 and start; the rival holds 8 to 14. Each has stacked `rounds` cards, lowest first."""
    moves = [[seat, f"place {first + turn} 0,0 0"] for turn in range(rounds) for seat, first in enumerate((1, 8))]
    deal = {"first": 0, "hands": [list(range(1, 8)), list(range(8, 15))]}
    return open_table(page, "ukiyo", (PERSON, rival), pack=pack_with(tasks), deal=deal, moves=moves)


def control(page, name):
    return page.locator(".board-ukiyo").get_by_role("button", name=name, exact=True)


def pickable(page):
    return page.locator(".ukiyo-pick[aria-disabled=false]")


def draft(page):
    return page.locator(".ukiyo-draft")


def placed(page):
    return page.locator(".ukiyo-placed .ukiyo-card")


def prompt(page):
    return page.locator(".ukiyo-prompt")


def task(page, card):
    return page.locator(f"button.ukiyo-task[data-task='{card}']")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def spot(page, x, y, width=3, height=2):
    """The point on screen at the middle of a card whose top left would be at x, y."""
    first, last = (middle(page.locator(f"[data-cell='{a},{b}']")) for a, b in ((x, y), (x + width - 1, y + height - 1)))
    return (first[0] + last[0]) / 2, (first[1] + last[1]) / 2


def anywhere(page, chance):
    """Some point on the tableau."""
    box = page.locator(".ukiyo-tableau").bounding_box()
    return box["x"] + box["width"] * chance.uniform(0.1, 0.9), box["y"] + box["height"] * chance.uniform(0.1, 0.9)


def expect_draft(page, x, y, turn=0):
    expect(draft(page)).to_have_attribute("data-box", f"{x} {y} {'2 3' if turn % 180 else '3 2'}")
    expect(draft(page)).to_have_attribute("data-turn", str(turn))


def place(page):
    with moving(page):
        control(page, "Place").click()


def swipe(page, start, end):
    """A finger's quick drag, which Playwright has no call for. Its events are dated, so a busy machine is no slower."""
    session, began = page.context.new_cdp_session(page), time.time() - 0.07
    for step, kind in enumerate(["touchStart", *["touchMove"] * 6, "touchEnd"]):
        point = {"x": start[0] + (end[0] - start[0]) * step / 6, "y": start[1] + (end[1] - start[1]) * step / 6}
        event = {"type": kind, "touchPoints": [point] * (kind != "touchEnd"), "timestamp": began + step / 100}
        session.send("Input.dispatchTouchEvent", event)
    session.detach()
