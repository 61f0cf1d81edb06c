"""Steps that the editor's tests share."""

from zashiki.games import registry


def standard(game):
    return registry.ruleset(game).standard_pack().to_data()


def save_draft(page, draft):
    return page.request.post("/api/packs", data={"draft": draft}).json()["id"]


def add_pack(page, game="ukiyo", **changes):
    return save_draft(page, standard(game) | changes)


def open_pack(page, game="ukiyo", at="", **changes):
    pack = add_pack(page, game, **changes)
    page.goto(f"/packs/{pack}{at}")
    await_saved(page)
    return pack


def await_saved(page):
    page.locator(".editor-bar[data-state=Saved]").wait_for()


def stored(page):
    """What the server has of the pack that is open."""
    await_saved(page)
    return page.request.get(f"/api/packs/{page.url.split('/packs/')[1].partition('#')[0]}").json()


def control(page, key):
    return page.locator(f'[data-key="{key}"]')


def press(page, *keys):
    for key in keys:
        control(page, key).click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)
