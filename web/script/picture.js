// Draws boards on a canvas, at rest or in the middle of a move.

/** @import {Round} from "./rules.js" */
import { element } from "./page.js";
import { EMPTY, rowAndColumn, shownPlace, sideOf, turnedBack } from "./rules.js";

/**
 * @typedef {object} Scene
 * @property {number} side
 * @property {{cell: string, row: number, column: number, scale: number}[]} blocks
 * @property {number} [hiddenTurns] How many turns the picture leaves out.
 * @property {number} [angle] How far the board has turned to the left, in radians.
 * @property {{places: number[], color: string}[]} [outlines]
 */

/** The share of a board's width at each edge that holds no cells. The style has it too. */
const RIM = 0.025;
/** The radius of an outline's corners, in cells. */
const CORNER = 0.2;
const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const CHOSEN = "#ffffff";
export const WRONG = "#ff8a80";
export const HINTED = "#ffcf66";
/** These are the times, in seconds, at which each part of a move ends. */
const [BURST_END, FALL_END, SLIDE_END, TURN_END] = [0.16, 0.42, 0.68, 1.04];

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} name */
export function art(name) {
  return /** @type {HTMLImageElement} */ (element(name));
}

function isArtLoaded() {
  return document.readyState === "complete";
}

/** @type {Map<string, HTMLCanvasElement>} Pixels are much quicker to draw than SVG. */
const blockPixels = new Map();

/**
 * @param {string} cell
 * @param {number} width
 */
function blockPicture(cell, width) {
  let picture = blockPixels.get(cell + width);
  if (!picture) {
    picture = Object.assign(document.createElement("canvas"), { width, height: width });
    picture.getContext("2d")?.drawImage(art(`block-${cell}`), 0, 0, width, width);
    blockPixels.set(cell + width, picture);
  }
  return picture;
}

addEventListener("resize", () => blockPixels.clear());

/**
 * @param {string} cells
 * @returns {Scene}
 */
export function stillScene(cells) {
  const side = sideOf(cells);
  const blocks = [...cells].map((cell, place) => {
    const [row, column] = rowAndColumn(place, side);
    return { cell, row, column, scale: 1 };
  });
  return { side, blocks: blocks.filter(({ cell }) => cell !== EMPTY) };
}

/**
 * @param {Round} round
 * @param {number} time
 * @returns {Scene}
 */
function movingScene({ before, group, journeys }, time) {
  const side = sideOf(before);
  /** @type {(start: number, end: number) => number} */
  const share = (start, end) => Math.min(1, Math.max(0, (time - start) / (end - start)));
  const burst = share(0, BURST_END);
  const fall = share(BURST_END, FALL_END) ** 2;
  const slide = share(FALL_END, SLIDE_END) ** 2;
  const angle = (Math.PI / 4) * (1 - Math.cos(Math.PI * share(SLIDE_END, TURN_END)));
  // Blocks stay upright, so they must shrink to pass each other in the turn.
  const scale = Math.min(1, 1.1 * Math.max(Math.cos(angle), Math.sin(angle)));
  const staying = journeys.map(({ cell, from, landed }) => {
    const [row, column] = rowAndColumn(from, side);
    const [lastRow, lastColumn] = rowAndColumn(landed, side);
    return {
      cell,
      row: row + (lastRow - row) * fall,
      column: column + (lastColumn - column) * slide,
      scale,
    };
  });
  const bursting = group.places.map((place) => {
    const [row, column] = rowAndColumn(place, side);
    return { cell: before[place], row, column, scale: (1 - burst) * (1 + 1.9 * burst) };
  });
  return { side, angle, blocks: [...staying, ...bursting] };
}

/**
 * Where the blocks land, before the board turns.
 * @param {Round} round
 */
export function landedScene(round) {
  return movingScene(round, SLIDE_END);
}

/**
 * The edges around `places`, in cells from the board's corner.
 * @param {number[]} places
 * @param {number} side
 */
function outlinePath(places, side) {
  const inside = new Set(places);
  const path = new Path2D();
  for (const place of places) {
    const [row, column] = rowAndColumn(place, side);
    /** @type {(x: number, y: number) => boolean} */
    const isOpen = (x, y) =>
      column + x < 0 || column + x >= side || !inside.has(place + y * side + x);
    for (const [x, y] of DIRECTIONS.filter(([x, y]) => isOpen(x, y))) {
      /** @type {(out: number, along: number) => [number, number]} */
      const at = (out, along) => [
        column + 0.5 + x * out - y * along,
        row + 0.5 + y * out + x * along,
      ];
      // An edge runs clockwise, and rounds the corner at its end if the next edge is open too.
      path.moveTo(...at(0.5, isOpen(y, -x) ? CORNER - 0.5 : -0.5));
      if (isOpen(-y, x)) path.arcTo(...at(0.5, 0.5), ...at(0, 0.5), CORNER);
      else path.lineTo(...at(0.5, 0.5));
    }
  }
  return path;
}

/** A canvas that shows a board, and keeps it sharp at any size. */
export class Picture {
  /** @type {Scene?} */
  #scene = null;
  #frameRequest = 0;

  /** @param {HTMLElement} canvas */
  constructor(canvas) {
    this.canvas = /** @type {HTMLCanvasElement} */ (canvas);
    this.isMoving = false;
    new ResizeObserver(([{ contentRect }]) => {
      this.canvas.width = this.canvas.height = Math.round(contentRect.width * devicePixelRatio);
      this.#paint();
    }).observe(canvas);
    // The first scene may be shown before the browser has read the pictures of the blocks.
    if (!isArtLoaded()) addEventListener("load", () => this.#paint());
  }

  /** @param {Scene?} scene */
  show(scene) {
    cancelAnimationFrame(this.#frameRequest);
    this.isMoving = false;
    this.#scene = scene;
    this.#frameRequest = requestAnimationFrame(() => this.#paint());
  }

  /**
   * Plays a move, and then calls `finish`, unless something else is shown first.
   * @param {Round} round
   * @param {{turns: boolean, hiddenTurns: number}} options `turns` shows this move's turn.
   * @param {() => void} finish
   */
  play(round, { turns, hiddenTurns }, finish) {
    cancelAnimationFrame(this.#frameRequest);
    const start = performance.now();
    const step = () => {
      const time = (performance.now() - start) / 1000;
      this.isMoving = !lessMotion.matches && time < (turns ? TURN_END : SLIDE_END);
      if (!this.isMoving) return finish();
      this.#scene = { ...movingScene(round, time), hiddenTurns };
      this.#paint();
      this.#frameRequest = requestAnimationFrame(step);
    };
    this.isMoving = !lessMotion.matches;
    if (this.isMoving) this.#frameRequest = requestAnimationFrame(step);
    else finish();
  }

  #paint() {
    const { width } = this.canvas;
    const pen = this.canvas.getContext("2d");
    if (!pen || width === 0 || !isArtLoaded()) return;
    pen.resetTransform();
    pen.clearRect(0, 0, width, width);
    if (!this.#scene) return;
    const { side, blocks, hiddenTurns = 0, angle = 0, outlines = [] } = this.#scene;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    // The whole canvas turns, and shrinks to stay in its square. Its blocks turn the other way.
    this.canvas.style.transform = angle ? `rotate(${-angle}rad) scale(${1 / (sin + cos)})` : "";
    const corner = width * RIM;
    const unit = (width - 2 * corner) / side;
    const pixels = Math.max(1, Math.round(unit));
    const dots = pen.createPattern(blockPicture(EMPTY, pixels), "repeat");
    if (dots && !angle) {
      pen.setTransform(unit / pixels, 0, 0, unit / pixels, corner, corner);
      pen.fillStyle = dots;
      pen.fillRect(0, 0, side * pixels, side * pixels);
    }
    for (const { cell, row, column, scale } of blocks) {
      const shown = turnedBack([row, column], side, hiddenTurns);
      // A block at rest lies on whole pixels, which is both sharper and quicker to draw.
      const [y, x] = shown.map((at) => Math.round(corner + at * unit) + pixels / 2);
      pen.setTransform(cos * scale, sin * scale, -sin * scale, cos * scale, x, y);
      pen.drawImage(blockPicture(cell, pixels), -pixels / 2, -pixels / 2);
    }
    pen.setTransform(unit, 0, 0, unit, corner, corner);
    pen.lineCap = "round";
    for (const { places, color } of outlines) {
      const shown = places.map((place) => shownPlace(place, side, hiddenTurns));
      const path = outlinePath(shown, side);
      const lineWidth = Math.max(0.065, (2 * devicePixelRatio) / unit);
      Object.assign(pen, { strokeStyle: "#0b1625", lineWidth: 1.6 * lineWidth }).stroke(path);
      Object.assign(pen, { strokeStyle: color, lineWidth }).stroke(path);
    }
  }
}
