/** The menu at the end of a table's bar: what is seldom needed, and the tools for which a narrow bar has no room. */

import { icon } from "../art.js";
import { openSheet } from "../dialogs.js";
import { button, html } from "../dom.js";
import { tool } from "../layout.js";

/** @typedef {{symbol: string, label: string, run: () => unknown}} MenuItem */

/**
 * @param {() => MenuItem[]} items Asked for when it opens.
 * @param {MenuItem[]} spare In the bar where it is wide, and otherwise in the menu.
 */
export function barMenu(items, spare) {
  function open() {
    /** @type {(item: MenuItem, look?: string) => HTMLElement} */
    const row = ({ symbol, label, run }, look) => {
      const choose = () => {
        close();
        run();
      };
      return button([icon(`shell-${symbol}`), label], choose, { class: look });
    };
    const own = items().map((item) => row(item));
    // With nothing of its own to offer, the menu repeats the bar rather than be empty.
    const rows = [own, spare.map((item) => row(item, own.length > 0 ? "spare" : undefined))];
    const close = openSheet("Menu", html("div", { class: "bar-menu tight-stack" }, rows));
  }
  return [
    spare.map(({ symbol, label, run }) => tool(symbol, label, run, { class: "spare" })),
    tool("menu", "Menu", open),
  ];
}
