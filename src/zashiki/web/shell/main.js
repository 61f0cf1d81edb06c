/** Starts the page, and says which screen each address shows. */

import { loadArt } from "./art.js";
import { startRouter } from "./router.js";
import { applySettings } from "./widgets/settings.js";

applySettings();
// Without its icons the page can still work, or say why it cannot.
await loadArt("shell").catch(console.warn);
startRouter([
  [/^\/$/, () => import("./screens/start.js")],
  [/^\/history$/, () => import("./screens/history.js")],
  [/^\/packs$/, () => import("../editor/pack-list.js")],
  [/^\/packs\/(\w+)$/, () => import("../editor/screen.js")],
  [/^\/games\/(\w+)\/new$/, () => import("./screens/setup.js")],
  [/^\/games\/(\w+)\/tutorial(?:\/(\w+))?$/, () => import("./screens/tutorial.js")],
  [/^\/games\/(\w+)\/daily$/, () => import("./progress/daily-screen.js")],
  [/^\/games\/(\w+)\/rating$/, () => import("./progress/rating-screen.js")],
  [/^\/friend(?:\/(.*))?$/, () => import("./progress/friend-screen.js")],
  [/^\/games\/(\w+)\/puzzles$/, () => import("./puzzles/list.js")],
  [/^\/games\/\w+\/puzzles\/(\w+)$/, () => import("./puzzles/solving.js")],
  [/^\/games\/(\w+)\/([\w-]+)$/, () => import("./screens/game-page.js")],
  [/^\/join\/(\w+)$/, () => import("./screens/join.js")],
  [/^\/tables\/(\w+)$/, () => import("./screens/table.js")],
  [/^\/tables\/(\w+)\/review(?:\/(\d))?$/, () => import("./screens/review.js")],
  [/^\/tables\/(\w+)\/review\/(\d)\/(\w+)\/(\d+)$/, () => import("./screens/moment.js")],
  [/^\/tables\/(\w+)\/solution$/, () => import("./screens/solution.js")],
]);
