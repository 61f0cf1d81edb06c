/** The board's controls. They have no listeners: the board hears every press, and reads the control's `data-key`. */

import { icon } from "../../shell/art.js";
import { html } from "../../shell/dom.js";
import { isPlayable } from "../move/proposal.js";

/** @import { Attributes, Child } from "../../shell/dom.js" */
/** @import { Scene } from "../types.js" */

/**
 * @param {string} key
 * @param {Attributes} attributes `label` is a sentence for screen readers, in place of the pictures and numbers.
 * @param {...Child} children
 */
export function control(key, { label, ...attributes }, ...children) {
  const button = html("button", { type: "button", "data-key": key, ...attributes }, ...children);
  if (!label) return button;
  for (const part of button.children) part.ariaHidden = "true";
  button.append(html("span", { class: "visually-hidden" }, label));
  return button;
}

/**
 * A button with a picture over a word.
 * @param {string} key
 * @param {string} picture
 * @param {Child} label
 * @param {Attributes} [attributes]
 */
export function tool(key, picture, label, attributes = {}) {
  const classes = ["button ringyo-tool", attributes.class].flat();
  return control(key, { ...attributes, class: classes }, icon(picture), html("span", {}, label));
}

/** @type {(look: string, ...controls: Child[]) => HTMLElement} Controls that the arrow keys move among. */
export const group = (look, ...controls) => html("div", { class: look, "data-arrows": true }, controls);

/**
 * A component that can be chosen. It shows whether it is chosen, can be played now, or is advised.
 * @param {Scene} scene
 * @param {string} key
 * @param {{class: (string | false)[], style?: object, label?: string, ready?: boolean}} look
 * @param {...Child} children
 */
export function card(scene, key, look, ...children) {
  const { style, ready = isPlayable(scene, key) } = look;
  const structure = scene.proposal?.act?.structure ?? scene.choice.structure;
  const chosen = scene.choice.item === key || key === `structure ${structure}`;
  const advised = isAdvised(scene, key);
  const classes = ["ringyo-card", ...look.class, ready && "ready", advised && "advised"];
  const label = look.label && `${look.label}${ready ? " Available." : ""}${advised ? " Advised." : ""}`;
  return control(key, { class: classes, style, label, "aria-pressed": chosen }, children);
}

/** @type {(scene: Scene, key: string) => boolean} Whether an advised move plays the component with this key. */
export function isAdvised({ own, advice, view }, key) {
  /** @param {string} move */
  const played = (move) => {
    const [verb, which] = move.split(" ");
    return { build: `structure ${which}`, goal: `goal ${view.solo?.goal}` }[verb] ?? [verb, which].join(" ").trim();
  };
  return own && Boolean(advice?.moves.some((move) => played(move) === key));
}

/**
 * A titled part of the table. On a small screen only the current one shows.
 * @param {Scene} scene
 * @param {{name: string, title: string, topic: string, aside?: Child, style?: object}} heading
 * @param {...Child} children
 */
export function pane(scene, { name, title, topic, aside, style }, ...children) {
  return html(
    "section",
    {
      class: ["ringyo-pane", `ringyo-${name}`, scene.pane === name && "current"],
      "aria-label": title,
      "data-key": name,
      style,
    },
    html("header", {}, html("h2", { class: "caption" }, title), aside, rulesButton(topic, `Rules: ${title}`)),
    ...children,
  );
}

/** @param {import("../types.js").DealtBoard | undefined} dealt Names a board, if set-up chose it among several. */
export const boardName = (dealt) => dealt && html("small", { class: "ringyo-board-name soft one-line" }, dealt.name);

/** @type {(topic: string, label: string) => HTMLButtonElement} */
export const rulesButton = (topic, label) =>
  control(`rules ${topic}`, { class: "ringyo-help", label }, icon("shell-help"));

/** @type {(seat: number) => HTMLElement} A seat's banner. It has a crest, since a number could be taken for points. */
export const seatToken = (seat) =>
  html("span", { class: "ringyo-token", style: { "--seat": `var(--seat-${seat})` } }, icon(`ringyo-seat-${seat}`));
