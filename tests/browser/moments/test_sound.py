from playwright.sync_api import expect

RENDER = """async () => {
  const {VOICES} = await importWeb("shell/sound/voices.js");
  const rate = 44100, measured = {};
  for (const [name, voice] of Object.entries(VOICES)) {
    const context = new OfflineAudioContext(1, 3 * rate, rate);
    voice(context.destination, 0.1);
    const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const [first, last] = [levels.findIndex((level) => level > 0), levels.findLastIndex((level) => level > 0.002)];
    measured[name] = {peak: levels.reduce((a, b) => Math.max(a, b)), begins: first / rate, ends: last / rate};
  }
  return measured;
}"""
# Counts the contexts that the page makes, and keeps the loudness of each sound that it plays.
LISTEN = """window.contexts = []; window.heard = [];
  window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
  const {connect} = GainNode.prototype;
  GainNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) heard.push(Math.round(10 * this.gain.value));
    return connect.call(this, to);
  };"""
PLAY = """async () => (await importWeb("shell/sound/sound.js")).sound("card")"""


def test_every_sound_is_audible_quiet_and_brief(page):
    sounds = page.evaluate(RENDER)
    assert {"card", "axe", "rain", "flood", "victory", "turn"} <= sounds.keys()
    for name, sound in sounds.items():
        assert 0.02 < sound["peak"] < 0.5, name
        assert 0.099 < sound["begins"] < sound["ends"] < 2.5, name


def test_sound_waits_for_a_tap_shares_one_context_and_follows_the_setting(visit):
    page = visit()
    page.add_init_script(LISTEN)
    page.goto("/")
    page.evaluate(PLAY)
    assert page.evaluate("[contexts.length, heard]") == [0, []]

    page.get_by_role("button", name="Settings").click()
    page.wait_for_function("() => contexts[0]?.state === 'running'")
    page.evaluate(PLAY)
    page.get_by_role("radio", name="High").check()
    page.get_by_role("radio", name="Off").check()
    page.evaluate(PLAY)
    assert page.evaluate("[contexts.length, heard]") == [1, [5, 10]]

    page.reload()
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("radio", name="Off")).to_be_checked()
    assert page.evaluate("contexts.length") == 0
