/** The table's chat, with a few quick reactions. Only players write in it, and anyone can mute it. */

import { post } from "../api.js";
import { openSheet } from "../dialogs.js";
import { button, html, render } from "../dom.js";
import { tool } from "../layout.js";
import { recall, remember } from "../memory.js";
import { isolated, oneLine } from "../names.js";
import { guarded, toast } from "../notices.js";
import { checkbox } from "../widgets/choices.js";
import { ago } from "../words.js";

/** @typedef {{number: number, seat: number, text: string, time: string}} Remark */

const REACTIONS = ["Good luck", "Nice move", "Oops", "Thanks", "Good game"];
const REMARK_LENGTH = 200;
const REMARKS_SHOWN = 100;
const LETTERS_IN_A_TOAST = 48;
const MARKS_REMEMBERED = 50;

/** @returns {string[]} The time of the last remark read in each chat. A time carries over to a rematch, as the chat does. */
const readMarks = () => recall("talk-read") ?? [];

/** @param {string} text */
function shortened(text) {
  const letters = [...text];
  return letters.length > LETTERS_IN_A_TOAST ? `${letters.slice(0, LETTERS_IN_A_TOAST - 1).join("")}…` : text;
}

/**
 * @param {import("../table/play.js").Play} play
 * @param {number} own The visitor's seat, or -1.
 */
export function addTalk(play, own) {
  const { table, stage } = play;
  const sheet = html("div", { class: "talk" });
  /** @type {Remark[]} */
  let remarks = [];
  let muted = Boolean(recall("talk-muted"));
  let unread = false;

  function markRead() {
    const others = readMarks().filter((mark) => !remarks.some(({ time }) => time === mark));
    remember("talk-read", [...others, ...remarks.slice(-1).map(({ time }) => time)].slice(-MARKS_REMEMBERED));
    unread = false;
  }

  const say = (/** @type {string} */ text) => post(`tables/${table.id}/talk`, { text });
  const react = guarded(say);

  const send = guarded(async (/** @type {HTMLInputElement} */ field) => {
    const typed = field.value;
    const text = oneLine(typed);
    if (text) await say(text);
    // It is cleared only once it is sent, and whatever has been typed since is kept.
    if (field.value.startsWith(typed)) field.value = field.value.slice(typed.length);
  });

  function writing() {
    /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const field = event.currentTarget.querySelector("input");
      if (field) send(field);
    };
    const field = { class: "field", maxlength: REMARK_LENGTH, autocomplete: "off", enterkeyhint: "send" };
    const reactions = REACTIONS.map((text) => button(text, () => react(text), { class: "small" }));
    return [
      html("div", { class: "reactions", role: "group", "aria-label": "Quick reactions" }, reactions),
      html(
        "form",
        { onsubmit },
        html("input", { ...field, "aria-label": "Message", placeholder: "Message" }),
        html("button", { class: "button primary", type: "submit" }, "Send"),
      ),
    ];
  }

  /** @param {Remark} remark */
  const line = ({ number, seat, text, time }) =>
    html(
      "p",
      { "data-key": number, style: { "--seat": `var(--seat-${seat})` } },
      [html("b", {}, stage.names[seat]), " ", html("bdi", {}, text), " "],
      html("small", { class: "soft", "aria-hidden": true }, ago(time)),
    );

  /** @param {HTMLInputElement} box */
  function mute({ checked }) {
    muted = checked;
    remember("talk-muted", muted);
    draw();
  }

  function draw() {
    const empty = html("p", { class: "soft" }, muted ? "The chat is muted." : "Nobody has said anything yet.");
    const log = { class: "remarks", role: "log", "aria-label": "Messages", tabindex: 0, "data-key": "remarks" };
    render(
      sheet,
      // A reversed column keeps to its end as lines come, unless the reader has scrolled back.
      html("div", log, html("div", {}, muted || remarks.length === 0 ? empty : remarks.map(line))),
      !muted && (own < 0 ? html("small", { class: "soft" }, "Only players can write here.") : writing()),
      checkbox("Mute the chat", muted, mute),
    );
    if (!muted) markRead();
    stage.redraw();
  }

  function open() {
    draw();
    openSheet("Chat", sheet);
  }

  play.add({
    onNews(news) {
      if (news.type !== "talk") return;
      /** @type {Remark[]} A new socket sends them all again. */
      const fresh = news.remarks.filter((/** @type {Remark} */ { number }) => number > (remarks.at(-1)?.number ?? 0));
      remarks = [...remarks, ...fresh].slice(-REMARKS_SHOWN);
      if (sheet.isConnected) return draw();
      const marks = readMarks();
      const latest = remarks
        .slice(remarks.findLastIndex(({ time }) => marks.includes(time)) + 1)
        .findLast(({ seat }) => seat !== own);
      unread = latest !== undefined;
      // What was said before the page opened comes ahead of the first frame, and only marks the button.
      if (latest && fresh.includes(latest) && play.shown && !muted) {
        toast(`${stage.names[latest.seat]}: ${isolated(shortened(latest.text))}`);
      }
      stage.redraw();
    },
    surround() {
      const state = muted ? "muted" : unread && "unread";
      const label = state ? `Chat, ${state}` : "Chat";
      return {
        tools: tool("talk", "Chat", open, {
          class: ["talk-tool", state].filter(Boolean).join(" "),
          title: label,
          "aria-label": label,
        }),
      };
    },
  });
}
