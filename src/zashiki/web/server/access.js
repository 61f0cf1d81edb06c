/** A private server sends this in place of any screen. Once the browser is let in, a reload shows that screen. */

import { get, post, Refusal } from "../shell/api.js";
import { html, render } from "../shell/dom.js";
import { asset, here, reload } from "../shell/host.js";
import { reasonOf } from "../shell/notices.js";
import { applySettings } from "../shell/widgets/settings.js";

const OLD_LINK = "This link no longer lets you in. Ask for a new one, or for the access code.";

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
let isSending = false;

/**
 * @param {string} code
 * @param {string} [ifWrong] What to say in place of the server's words.
 */
async function enter(code, ifWrong) {
  if (isSending) return;
  isSending = true;
  try {
    // This is refused, but gives the visitor's cookie, by which `post` can tell whether cookies are blocked.
    await get("access").catch(() => {});
    await post("access", { code });
    reload();
  } catch (error) {
    isSending = false;
    draw((error instanceof Refusal && error.code === "forbidden" && ifWrong) || reasonOf(error));
  }
}

/** @param {SubmitEvent} event */
function onsubmit(event) {
  event.preventDefault();
  draw();
  enter(root.querySelector("input")?.value ?? "");
}

/** @param {string} [problem] */
function draw(problem) {
  const typing = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const named = { placeholder: "Access code", "aria-label": "Access code" };
  const form = html(
    "form",
    { class: "panel tight-stack", onsubmit },
    html("h1", {}, html("img", { src: asset("web/icon.svg"), alt: "", width: 36, height: 36 }), "Zashiki"),
    html("p", {}, "This server is private. Give its access code, or ask for a link to a table."),
    html("input", { class: "field", required: true, maxlength: 200, ...typing, ...named }),
    problem && html("p", { role: "alert", "data-key": "problem" }, problem),
    html("button", { class: "button primary", type: "submit" }, "Come in"),
    html("small", { class: "soft" }, "Whoever runs the server has the code. This browser will remember it."),
  );
  render(root, form);
  root.querySelector("input")?.focus();
}

function tryLink() {
  const key = here().path.startsWith("/join/") && here().fragment.split(".")[1];
  if (key) enter(key.slice(0, 64), OLD_LINK);
  else draw();
}

applySettings();
// A newer link to the same table differs only after its "#", so opening it here loads nothing.
addEventListener("hashchange", tryLink);
tryLink();
