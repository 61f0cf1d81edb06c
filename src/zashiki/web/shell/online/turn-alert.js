/** Alerts a player when their turn comes: by the tab's title, a chime, a notification, and with the tab closed a push. */

import { failedToLoad } from "../api.js";
import { html, render } from "../dom.js";
import { asset, here } from "../host.js";
import { setTitle } from "../layout.js";
import { recall, remember } from "../memory.js";
import { announce, reasonOf } from "../notices.js";
import { sound } from "../sound/sound.js";
import { checkbox } from "../widgets/choices.js";

/** Long enough that a turn which is passed automatically raises no alert. */
const ALERT_DELAY_MS = 700;

const wanted = { chime: true, notify: false, push: false, ...recall("alerts") };

/** Browsers allow no notifications on pages served over plain HTTP. */
const canNotify = () => isSecureContext && "Notification" in window;
const notifies = () => wanted.notify && canNotify() && Notification.permission === "granted";
const pushes = () => wanted.push && notifies();
const needsHomeScreen = () => isSecureContext && "standalone" in navigator && !navigator.standalone;

export const canOfferNotifying = () => canNotify() || needsHomeScreen();

const loadPush = () => import("../../server/push.js").catch(failedToLoad);

/**
 * @param {string} game Its title.
 * @param {AbortSignal} signal
 * @returns {(mine: boolean) => void} Call it with each frame, saying whether it is this player's turn.
 */
export function turnAlert(game, signal) {
  let wasMine = false;
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  renewPush();
  return (mine) => {
    if (mine === wasMine) return;
    wasMine = mine;
    setTitle(mine ? `● Your turn · ${game}` : game);
    clearTimeout(timer);
    if (mine) timer = setTimeout(() => document.hasFocus() || alertPlayer(game), ALERT_DELAY_MS);
  };
}

/** On coming to a table: its notification has done its work, and the subscription may have lapsed. */
export function renewPush() {
  const { path } = here();
  failure = "";
  if (!pushes()) return;
  lastChoice = lastChoice
    .then(loadPush)
    .then(({ dismiss, subscribe }) => Promise.all([dismiss(path), subscribe()]))
    .catch(console.warn);
}

/** @param {string} game */
function alertPlayer(game) {
  if (wanted.chime) sound("turn");
  if (notifies()) notify(game).catch(console.warn);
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
    await (await (await loadPush()).notifier()).showNotification("Your turn", options);
  }
}

/** @param {Partial<typeof wanted>} changes */
const choose = (changes) => remember("alerts", Object.assign(wanted, changes));

/** Why the last choice did not take. */
let failure = "";
/** Choices are carried out in order, since a subscription takes a while. */
let lastChoice = /** @type {Promise<unknown>} */ (Promise.resolve());

function redraw() {
  for (const group of document.querySelectorAll(".notify-choices")) render(group, notifyBoxes());
}

/** @param {string} reason */
function fail(reason) {
  failure = reason;
  announce(reason);
}

/** @param {HTMLInputElement} box */
async function chooseNotify({ checked }) {
  failure = "";
  const allowed = checked && (await Notification.requestPermission()) === "granted";
  if (checked && !allowed)
    fail("This browser does not allow notifications from this site. Its settings can change that.");
  choose({ notify: allowed });
  if (wanted.push && !allowed) choosePush({ checked: false });
  redraw();
  // A phone needs the service worker, and may not be able to fetch it from a tab in the background.
  if (allowed)
    await loadPush()
      .then(({ notifier }) => notifier())
      .catch(console.warn);
}

/** @param {{checked: boolean}} box */
function choosePush({ checked }) {
  choose({ push: checked });
  lastChoice = lastChoice.then(async () => {
    try {
      const { subscribe, unsubscribe } = await loadPush();
      await (checked ? subscribe() : unsubscribe());
      choose({ push: checked });
      if (checked) failure = "";
    } catch (error) {
      choose({ push: !checked });
      fail(reasonOf(error));
    }
    redraw();
  });
}

function notifyBoxes() {
  const note = (/** @type {string} */ text) => html("small", { class: "soft" }, text);
  if (!canNotify() && needsHomeScreen()) {
    loadPush().then(({ offerAsApp }) => offerAsApp(), console.warn);
    return note("To be notified of your turn, add this page to your Home Screen and open it from there.");
  }
  if (!canNotify()) return note("This browser allows no notifications here. The tab’s title shows your turn.");
  return [
    checkbox("Notify me of my turn", notifies(), chooseNotify),
    notifies() && "PushManager" in window && checkbox("Also when the tab is closed", pushes(), choosePush),
    failure && note(failure),
  ];
}

export const notifyChoices = () => html("div", { class: "notify-choices tight-stack" }, notifyBoxes());

export function alertChoices() {
  const chime = (/** @type {HTMLInputElement} */ { checked }) => choose({ chime: checked });
  return [checkbox("Chime when my turn comes and I am elsewhere", wanted.chime, chime), notifyChoices()];
}
