// The buttons that lie over the board's picture, one for each cell, and what they tell of the
// mouse, a finger and the keys. A button keeps its spot on the screen, and the place that it stands
// for changes when a still board turns unseen.

/** @import {Game} from "./game.js" */
import { create, element, tr } from "./page.js";
import { groupsOf, rowAndColumn, shownPlace, sideOf } from "./rules.js";
import { cellName } from "./wording.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class CellButtons {
  #grid = element("cells");
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {number[]} The place that each spot stands for. */
  #places = [];
  /** The one spot that Tab stops at. */
  #cursor = 0;
  /** @type {number?} The spot under the mouse or the keys' cursor, whichever moved last. */
  #pointed = null;
  #onPoint;

  /**
   * @param {object} handlers
   * @param {() => void} handlers.point The mouse or the keys' cursor has moved.
   * @param {(place: number) => void} handlers.tap A finger has chosen a cell.
   * @param {(place: number, presses: number) => void} handlers.click Anything else has.
   */
  constructor({ point, tap, click }) {
    this.#onPoint = point;
    /** @param {Event} event */
    const spotOf = ({ target }) => this.#buttons.indexOf(/** @type {HTMLButtonElement} */ (target));
    // After a touch, iOS tells of a mouse that enters and leaves, but never of one that moves.
    let isFinger = false;
    // A press moves the focus too, but only the keys and a screen reader point with it.
    let isPressed = false;
    this.#grid.addEventListener("pointerdown", (event) => {
      isFinger = event.pointerType !== "mouse";
      isPressed = true;
      if (isFinger) this.#pointed = null;
    });
    this.#grid.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "mouse") return;
      isFinger = false;
      if (spotOf(event) >= 0) this.#point(spotOf(event));
    });
    this.#grid.addEventListener("pointerleave", () => isFinger || this.#point(null));
    this.#grid.addEventListener("focusin", (event) => {
      this.#setCursor(spotOf(event));
      if (!isPressed) this.#point(this.#cursor);
    });
    addEventListener("keydown", (event) => {
      isPressed = false;
      if (event.key === "Tab") this.#point(null);
    });
    this.#grid.addEventListener("click", (event) => {
      isPressed = false;
      if (spotOf(event) < 0) return;
      const place = this.#places[spotOf(event)];
      if (isFinger && event.detail > 0) tap(place);
      else click(place, event.detail);
    });
    const stage = element("stage");
    new ResizeObserver(([{ contentRect }]) => {
      const size = Math.floor(Math.min(contentRect.width, contentRect.height));
      stage.style.setProperty("--board-size", `${size}px`);
    }).observe(stage);
  }

  /** The place under the mouse or the keys' cursor. */
  get pointed() {
    return this.#pointed === null ? null : this.#places[this.#pointed];
  }

  /** @param {Game} game */
  show({ cells, hiddenTurns }) {
    const side = sideOf(cells);
    if (this.#buttons.length !== cells.length) this.#rebuild(side);
    /** @type {string[]} */
    const groupNames = [];
    for (const { places } of groupsOf(cells)) {
      for (const place of places) groupNames[place] ??= tr("web-group", { count: places.length });
    }
    for (let place = 0; place < cells.length; place++) {
      const spot = shownPlace(place, side, hiddenTurns);
      const button = this.#buttons[spot];
      this.#places[spot] = place;
      [button.dataset.row, button.dataset.column] = rowAndColumn(place, side).map(String);
      button.dataset.cell = cells[place];
      const [row, column] = rowAndColumn(spot, side);
      const cell = [cellName(cells[place]), groupNames[place]].filter(Boolean).join(", ");
      button.setAttribute("aria-label", tr("cell-at", { row: row + 1, col: column + 1, cell }));
    }
  }

  /**
   * Moves the cursor if `key` is an arrow, and says whether it is. The first press finds the board.
   * @param {string} key
   */
  moveCursor(key) {
    if (!(key in ARROWS)) return false;
    const side = Math.sqrt(this.#buttons.length);
    const steps = this.hasFocus() ? ARROWS[key] : [0, 0];
    const [row, column] = rowAndColumn(this.#cursor, side).map((at, axis) =>
      Math.min(side - 1, Math.max(0, at + steps[axis])),
    );
    this.#buttons[row * side + column].focus();
    this.#point(row * side + column);
    return true;
  }

  hasFocus() {
    return this.#grid.contains(document.activeElement);
  }

  /** @param {number?} spot */
  #point(spot) {
    if (spot === this.#pointed) return;
    this.#pointed = spot;
    this.#onPoint();
  }

  /** @param {number} side */
  #rebuild(side) {
    const hadFocus = this.hasFocus();
    this.#buttons = Array.from({ length: side * side }, (_, spot) =>
      Object.assign(create("button", ""), { tabIndex: spot === 0 ? 0 : -1 }),
    );
    this.#cursor = 0;
    this.#pointed = null;
    this.#grid.replaceChildren(...this.#buttons);
    this.#grid.style.setProperty("--side", String(side));
    this.#grid.setAttribute("aria-label", tr("board-name", { side }));
    if (hadFocus) this.#buttons[0].focus();
  }

  /** @param {number} spot */
  #setCursor(spot) {
    this.#buttons[this.#cursor].tabIndex = -1;
    this.#buttons[spot].tabIndex = 0;
    this.#cursor = spot;
  }
}
