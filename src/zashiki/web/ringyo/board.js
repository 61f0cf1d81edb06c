/** The Ringyō board. It keeps the frame and what the player has pointed at, and redraws the table from those. */

import { html } from "../shell/dom.js";
import { reducedMotion } from "../shell/motion.js";
import { paneOf, point } from "./move/choice.js";
import { commit, finish } from "./move/commit.js";
import { focusOn, focusPane, listen } from "./move/input.js";
import { propose } from "./move/proposal.js";
import { withCrews } from "./move/staffing.js";
import { layout } from "./panels/layout.js";
import { sawmill } from "./panels/sawmill.js";
import { weatherReport } from "./panels/weather.js";
import { patch } from "./patch.js";
import { lastWeather, moments, Storm } from "./province/weather-replay.js";

/** @import { Host, Mount } from "../shell/contract.js" */
/** @import { Choice, Frame, Scene, SentGuide } from "./types.js" */

/** @type {Mount} */
export default (root, host) => new Board(root, host);

/** @param {Frame | null} frame The first move advised that is more than a preparation. */
const mainMove = (frame) => frame?.advice?.moves.find((move) => !/^(split|join|hire)/.test(move));

/** @param {Frame["view"] | undefined} view */
const ownMoves = (view) => view?.history.filter(({ seat }) => seat === view.seat).length;

class Board {
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Choice} */
  #choice = {};
  #seat = 0;
  #pane = "province";
  /** The key of the last thing pointed at outside the dock, where the keyboard returns after a move. */
  #cursor = "";
  #storm = new Storm(() => this.#draw());
  #table = html("div");
  #sawmill = html("div");
  #host;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#host = host;
    root.append(this.#table);
    for (const element of [this.#table, this.#sawmill]) listen(element, (key, how) => this.#press(key, how));
  }

  /** @param {import("../shell/contract.js").Frame<Frame["view"], SentGuide>} sent */
  show(sent) {
    const frame = { ...sent, guide: withCrews(sent.guide) };
    const { view, fresh } = frame;
    const before = this.#frame?.view;
    const advised = mainMove(frame);
    const newAdvice = advised !== mainMove(this.#frame);
    const newHands = view.seat !== before?.seat;
    const newPhase = newHands || view.phase !== before?.phase || view.round !== before?.round;
    this.#frame = frame;
    this.#storm.stop();
    if (newPhase || ownMoves(view) !== ownMoves(before)) this.#choice = {};
    if (newPhase) this.#pane = view.phase === "demands" ? "demands" : "province";
    if (advised && newAdvice && advised !== "done") this.#pane = paneOf(advised);
    if (view.seat === null) this.#seat = fresh.findLast(({ seat }) => seat !== null)?.seat ?? this.#seat;
    else if (newPhase || newAdvice) this.#seat = view.seat;
    const { tile, choice } = view.seats[this.#seat];
    if (frame.playable && (tile || choice.length > 0)) this.#pane = "province";

    const weatherIsFresh = fresh.length > 0 && lastWeather(view) >= view.history.length - fresh.length;
    if (weatherIsFresh && !reducedMotion()) return this.#storm.play(moments(view, this.#seat));
    this.#draw();
  }

  skip() {
    this.#storm.stop();
    this.#draw();
  }

  destroy() {
    this.#storm.stop();
  }

  #draw() {
    const frame = this.#frame;
    if (!frame) return;
    const [seat, storm] = [this.#seat, this.#storm.moment];
    const { legend, captions } = frame.catalogue;
    const own = seat === frame.view.seat;
    const looking = { pack: frame.view.pack, seat, shown: frame.view.seats[seat], own, acting: own && frame.playable };
    const situation = { ...frame, legend, captions, ...looking, choice: this.#choice };
    const pane = storm ? "province" : this.#pane;
    this.#scene = { ...situation, proposal: propose(situation), pane, cursor: this.#cursor, storm };

    const focused = this.#table.contains(document.activeElement) ? document.activeElement : null;
    patch(this.#table, layout(this.#scene));
    if (this.#sawmill.isConnected) patch(this.#sawmill, sawmill(this.#scene));
    if (focused && !focused.checkVisibility()) focusOn(this.#table, focused.getAttribute("data-key"), this.#cursor);
  }

  /**
   * @param {string} key
   * @param {import("./move/input.js").Press} how
   */
  async #press(key, how) {
    if (this.#storm.moment) this.skip();
    const scene = this.#scene;
    if (!scene) return;
    const [kind, ...rest] = key.split(" ");
    const which = rest.join(" ");
    const pressedAgain =
      key === `area ${scene.choice.area}` || (!scene.choice.area && key === `junction ${scene.choice.junction}`);
    if (kind === "confirm" || (pressedAgain && scene.proposal?.moves.length)) {
      if (scene.proposal && (await commit(this.#host, scene.proposal)) && how.keyboard)
        focusOn(this.#table, this.#cursor);
    } else if (!this.#command(scene, kind, which, how)) {
      this.#point(scene, key, how);
    }
  }

  /**
   * Does what a button outside the move in hand asks, if it is one.
   * @param {Scene} scene
   * @param {string} kind
   * @param {string} which
   * @param {import("./move/input.js").Press} how
   */
  #command(scene, kind, which, { keyboard }) {
    const host = this.#host;
    /** @type {Record<string, () => unknown>} */
    const commands = {
      skip: () => {},
      done: () => scene.acting && finish(host, scene),
      saw: () => host.play([which]),
      rules: () => host.openRules(which),
      undo() {
        const count = scene.guide.undo[/** @type {"move"} */ (which)];
        return count ? host.undo(count) : host.toast(`There is no ${which} that can be taken back.`);
      },
      pane: () => {
        this.#pane = which;
        this.#draw();
        if (keyboard) focusPane(this.#table, which);
      },
      seat: () => {
        this.#choice = this.#seat === Number(which) && !scene.choice.item ? { item: "score" } : {};
        this.#seat = Number(which);
        this.#draw();
      },
      sawmill: () => {
        patch(this.#sawmill, sawmill(scene));
        host.openSheet("Logs", this.#sawmill);
      },
      replay: () =>
        reducedMotion()
          ? host.openSheet("The last weather", weatherReport(scene))
          : this.#storm.play(moments(scene.view, scene.seat)),
    };
    commands[kind]?.();
    return kind in commands;
  }

  /**
   * @param {Scene} scene
   * @param {string} key
   * @param {import("./move/input.js").Press} how
   */
  #point(scene, key, { keyboard, inDock }) {
    const { pane = this.#pane, ...choice } = point(scene, key);
    this.#choice = choice;
    this.#pane = pane;
    if (!inDock && key !== "cancel") this.#cursor = key;
    this.#draw();
    this.#host.announce(this.#table.querySelector(".ringyo-dock p")?.textContent ?? "");
    if (keyboard && key === "cancel") focusOn(this.#table, this.#cursor);
    else if (keyboard && key === "specials") focusOn(this.#table, "sawmill");
    else if (keyboard && !inDock && this.#scene?.proposal?.moves.length) focusOn(this.#table, "confirm");
    else if (keyboard && this.#pane !== scene.pane) focusPane(this.#table, this.#pane);
  }
}
