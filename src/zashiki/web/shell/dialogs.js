/** Modal dialogs: a sheet to read, and a question to answer. */

import { icon } from "./art.js";
import { button, html, render } from "./dom.js";
import { raiseNotices } from "./notices.js";
import { raiseShield } from "./widgets/double-tap.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} label
 * @param {string} kind Its CSS class.
 * @param {...Child} content
 */
export function openDialog(label, kind, ...content) {
  const dialog = render(html("dialog", { class: ["dialog", kind], "aria-label": label }), ...content);
  // Only a press that began on the backdrop counts: the tap that opened the dialog may end there.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    raiseNotices();
    raiseShield();
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseNotices();
  raiseShield();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {() => void} close */
export function closeButton(close) {
  return button(icon("shell-close"), close, { class: "quiet close", "aria-label": "Close" });
}

/**
 * @param {string} title
 * @param {Child} content
 * @returns {() => void} Closes it.
 */
export function openSheet(title, content) {
  const close = () => dialog.close();
  const dialog = openDialog(
    title,
    "sheet",
    html("div", { class: "sheet-head" }, html("h2", {}, title), closeButton(close)),
    html("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title, autofocus: true }, content),
  );
  return close;
}

/**
 * @param {import("./contract.js").Question} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes = "Yes", no = "Cancel", onYes }) {
  const agree = () => {
    onYes?.();
    dialog.close("yes");
  };
  const answers = html(
    "div",
    { class: "actions" },
    button(no, () => dialog.close()),
    button(yes, agree, { class: "primary", autofocus: true }),
  );
  const body = [html("h2", {}, title), text && html("div", { id: "question-text" }, text), answers];
  const dialog = openDialog(title, "question", html("div", { class: "stack" }, body));
  if (text) dialog.setAttribute("aria-describedby", "question-text");
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
