/** Alerts a player when their turn comes: by the tab's title, a chime, and a notification where one is allowed. */

import { html } from "../dom.js";
import { asset, here } from "../host.js";
import { setTitle } from "../layout.js";
import { recall, remember } from "../memory.js";
import { toast } from "../notices.js";
import { checkbox } from "../widgets/choices.js";

/** Long enough that a turn which is passed automatically raises no alert. */
const ALERT_DELAY_MS = 700;

const wanted = { chime: true, notify: false, ...recall("alerts") };

/** Browsers allow no notifications on pages served over plain HTTP. */
const canNotify = () => isSecureContext && "Notification" in window;
const notifies = () => wanted.notify && canNotify() && Notification.permission === "granted";

/**
 * @param {string} game Its title.
 * @param {AbortSignal} signal
 * @returns {(mine: boolean) => void} Call it with each frame, saying whether it is this player's turn.
 */
export function turnAlert(game, signal) {
  let wasMine = false;
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  return (mine) => {
    if (mine === wasMine) return;
    wasMine = mine;
    setTitle(mine ? `● Your turn · ${game}` : game);
    clearTimeout(timer);
    if (mine) timer = setTimeout(() => document.hasFocus() || alertPlayer(game), ALERT_DELAY_MS);
  };
}

/** @param {string} game */
function alertPlayer(game) {
  // Browsers allow no sound until the player has used the page.
  if (wanted.chime && navigator.userActivation?.hasBeenActive) chime();
  if (notifies()) notify(game).catch(console.warn);
}

function chime() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const fading = new GainNode(audio);
  tone.connect(fading).connect(audio.destination);
  fading.gain.setValueAtTime(0.2, 0).exponentialRampToValueAtTime(0.001, 1);
  tone.start();
  tone.stop(1);
  tone.onended = () => audio.close();
}

/** @param {string} game */
async function notify(game) {
  const options = { body: `The table is waiting for you in ${game}.`, icon: asset("web/icon.svg"), tag: here().path };
  try {
    const notification = new Notification("Your turn", options);
    notification.onclick = () => focus();
    addEventListener("focus", () => notification.close(), { once: true });
  } catch {
    // On a phone, only a service worker may show one.
    await (await serviceWorker()).showNotification("Your turn", options);
  }
}

const serviceWorker = () => navigator.serviceWorker.register(asset("web/shell/online/notifier.js"));

/** @param {HTMLInputElement} box */
async function chooseNotify(box) {
  if (box.checked && (await Notification.requestPermission()) !== "granted") {
    box.checked = false;
    toast("This browser does not allow notifications from this site.");
  }
  remember("alerts", Object.assign(wanted, { notify: box.checked }));
  if (box.checked) await serviceWorker().catch(console.warn);
}

export function alertChoices() {
  return [
    checkbox("Chime when my turn comes and I am elsewhere", wanted.chime, ({ checked }) =>
      remember("alerts", Object.assign(wanted, { chime: checked })),
    ),
    canNotify()
      ? checkbox("Notify me of my turn", notifies(), chooseNotify)
      : html("small", { class: "soft" }, "This browser allows no notifications here. The tab’s title shows your turn."),
  ];
}
