/** Where a friend's link leads: the game that it deals and the result to beat. Any Zashiki's link can be pasted here. */

import { get, post, Refusal } from "../api.js";
import { button, html, render } from "../dom.js";
import { loadGame, loadStyle } from "../games.js";
import { column, cover } from "../layout.js";
import { isolated } from "../names.js";
import { guarded, toast } from "../notices.js";
import { go } from "../router.js";
import { variantOf } from "../widgets/table-list.js";
import { aimOf, keepToBeat, sentWords, tablesOf } from "./friends.js";

const TITLE = "A friend’s deal";
/** One more than the service takes, so that it can say what is wrong without being sent a flood. */
const CODE_SENT = 6001;

/**
 * The code in a link. Mail breaks long lines, and a chat may leave a full stop or a bracket on the end.
 * @param {string} text
 */
const codeIn = (text) => text.replace(/\s/g, "").match(/\/friend\/([\w-]+)/)?.[1];

/** @type {import("../router.js").Screen} */
export default async function friendScreen(root, [rest], signal) {
  await loadStyle("shell", "style/progress");
  const code = codeIn(`/friend/${rest ?? ""}`)?.slice(0, CODE_SENT);
  const about = "After a solo game, “Deal it to a friend” on the score sheet makes a link to the same deal.";
  const content = code ? await offer(code).catch(refused) : [html("p", {}, about), pasteForm()];
  if (!signal.aborted) render(root, column(TITLE, content));
}

/** @param {unknown} error */
function refused(error) {
  if (!(error instanceof Refusal) || error.code === "offline") throw error;
  return [html("p", { role: "alert" }, error.message), pasteForm()];
}

function pasteForm() {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const code = codeIn(String(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("link")));
    if (code) go(`/friend/${code.slice(0, CODE_SENT)}`);
    else toast("That is not a link to a friend’s deal. Such a link has “/friend/” in it.");
  }
  const field = html("input", { class: "field", name: "link", autocomplete: "off", spellcheck: "false" });
  return html(
    "form",
    { class: "paste-link", onsubmit },
    html("label", { class: "tight-stack" }, html("span", { class: "caption" }, "Paste a link from any Zashiki"), field),
    html("button", { class: "button primary" }, "Open"),
  );
}

/** @param {string} code */
async function offer(code) {
  const sent = await post("friend-links/preview", { code });
  const game = await loadGame(sent.game);
  /** @type {import("../api.js").TableInfo[]} */
  const tries = (await Promise.all(tablesOf(code).map((id) => get(`tables/${id}`).catch(() => [])))).flat();
  const [underWay, finished] = [tries.find(({ result }) => !result), tries.find(({ result }) => result)];
  const play = guarded(async () => {
    const { id } = underWay ?? (await post("friend-links", { code }));
    keepToBeat(id, code, sent);
    go(`/tables/${id}`);
  });
  const pack =
    sent.pack && `The pack is “${isolated(sent.pack.name)}”${sent.pack.built_in ? "" : ", which came in the link"}.`;
  const counts = sent.daily
    ? "It counts as your try at that day’s deal."
    : "It is practice, and counts in no ladder or bests.";
  return html(
    "section",
    { class: "friend-deal panel" },
    cover(game),
    html(
      "div",
      { class: "tight-stack" },
      html("h2", {}, `${game.title} · ${variantOf(game, sent, { options: sent.options, match: null }, 1)}`),
      html("p", { class: "headline-figure" }, `To ${aimOf(game, sent)}: `, html("strong", {}, sentWords(game, sent))),
      html(
        "p",
        { class: "soft" },
        ["You get the same cards in the same order.", pack, counts].filter(Boolean).join(" "),
      ),
      html(
        "div",
        { class: "actions" },
        button(underWay ? "Carry on" : finished ? "Play it again" : "Play this deal", play, { class: "primary" }),
        finished
          ? html("a", { class: "button", href: `/tables/${finished.id}` }, "See your game")
          : html("a", { class: "button", href: `/games/${sent.game}/tutorial` }, `Learn ${game.title}`),
      ),
    ),
  );
}
