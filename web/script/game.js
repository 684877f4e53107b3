// A game on a puzzle: its score, its end, and the reasons for which it is lost at a glance.

/** @import {Objective, Puzzle} from "./page.js" */
/** @import {Group, Round} from "./rules.js" */
import { COLORS, countOf, groupAt, groupsOf, playRound, RAINBOW } from "./rules.js";

/**
 * These are the reasons of `src/reasons/glance.rs`, which explains their fields.
 * @typedef {{name: "no-moves-left"} | {name: "no-group"}
 *   | {name: "too-many-colors", colors: number, moves: number}
 *   | {name: "lone-block", lone: string[], rainbows: number}
 *   | {name: "too-few-blocks", color?: string, most: number, needed: number}
 *   | {name: "not-joined", color: string, joined: number, needed: number}} Reason
 *
 * @typedef {object} Result
 * @property {boolean} isWon
 * @property {number} score
 * @property {number} moves
 * @property {number[]} [line] The moves themselves, which pages before version 1.0 did not store.
 */

/** @param {string} cells */
function looseBlocks(cells) {
  return [...COLORS, RAINBOW].reduce((sum, kind) => sum + countOf(cells, kind), 0);
}

/**
 * Whether taking `group` from `cells` meets the objective.
 * @param {Objective} objective
 * @param {string} cells
 * @param {Group} group
 */
export function wins(objective, cells, { color, places, rainbows }) {
  switch (objective.kind) {
    case "clear":
      return places.length === looseBlocks(cells);
    case "color":
      return (
        countOf(cells, objective.color) ===
        (color === objective.color ? places.length - rainbows : 0)
      );
    case "group":
      return places.length >= objective.size;
  }
}

/**
 * @param {Objective} objective
 * @param {string} cells
 * @param {number} moves How many are left.
 * @returns {Reason?}
 */
export function reasonByNumbers(objective, cells, moves) {
  if (moves === 0) return { name: "no-moves-left" };
  const rainbows = countOf(cells, RAINBOW);
  const present = COLORS.filter((color) => cells.includes(color));
  if (objective.kind === "group") {
    const [color] = present.sort((a, b) => countOf(cells, b) - countOf(cells, a));
    const most = (color ? countOf(cells, color) : 0) + rainbows;
    const needed = objective.size;
    return most < needed ? { name: "too-few-blocks", color, most, needed } : null;
  }
  const mustGo = objective.kind === "color" ? [objective.color] : present;
  const lone = mustGo.filter((color) => countOf(cells, color) === 1);
  if (lone.length > rainbows) return { name: "lone-block", lone, rainbows };
  return mustGo.length > moves ? { name: "too-many-colors", colors: mustGo.length, moves } : null;
}

/**
 * @param {Objective} objective
 * @param {string} cells
 * @param {number} moves How many are left.
 * @returns {Reason?}
 */
function reasonByGroups(objective, cells, moves) {
  const groups = groupsOf(cells);
  if (groups.length === 0) return { name: "no-group" };
  if (moves > 1 || groups.some((group) => wins(objective, cells, group))) return null;
  if (objective.kind === "color") {
    const { color } = objective;
    const own = groups.filter((group) => group.color === color);
    const joined = Math.max(0, ...own.map((group) => group.places.length - group.rainbows));
    return { name: "not-joined", color, joined, needed: countOf(cells, color) };
  }
  const needed = objective.kind === "group" ? objective.size : looseBlocks(cells);
  return { name: "not-joined", color: groups[0].color, joined: groups[0].places.length, needed };
}

/**
 * @param {Puzzle} puzzle
 * @param {Result?} result
 */
export function starsFor(puzzle, result) {
  if (!result || puzzle.objective) return 0;
  return (puzzle.goals ?? []).filter((goal) => result.score >= goal).length;
}

/** A position with the moves that led to it. It never changes, and a move makes another. */
export class Game {
  /**
   * @param {Puzzle} puzzle
   * @param {{game: Game, round: Round}} [last] The game before the last move, and that move.
   */
  constructor(puzzle, last) {
    const { objective, limit } = puzzle;
    this.puzzle = puzzle;
    this.last = last;
    this.cells = last?.round.after ?? puzzle.cells;
    /** @type {number[]} */
    this.moves = last ? [...last.game.moves, last.round.group.reference] : [];
    /** @type {number} */
    this.score = last ? last.game.score + last.round.group.places.length ** 2 : 0;
    this.movesLeft = (limit ?? Infinity) - this.moves.length;
    /** A puzzle with an objective is drawn still, so its picture leaves out this many turns. */
    this.hiddenTurns = objective ? this.moves.length % 4 : 0;
    this.isWon = !!last && !!objective && wins(objective, last.round.before, last.round.group);
    this.isOver = this.isWon || this.movesLeft === 0 || groupsOf(this.cells).length === 0;
    /** @type {{reason: Reason, move: number}?} The first move after which a reason held. */
    this.loss = last?.game.loss ?? null;
    if (last && objective && !this.isWon && !this.loss) {
      const reason =
        reasonByNumbers(objective, this.cells, this.movesLeft) ??
        reasonByGroups(objective, this.cells, this.movesLeft);
      this.loss = reason && { reason, move: this.moves.length };
    }
  }

  /**
   * Plays `moves` until one is illegal or the game is over.
   * @param {Puzzle} puzzle
   * @param {number[]} moves
   */
  static replay(puzzle, moves) {
    let game = new Game(puzzle);
    for (const place of moves) {
      const group = groupAt(game.cells, place);
      if (game.isOver || !group) break;
      game = game.after(group);
    }
    return game;
  }

  /** @param {Group} group */
  after(group) {
    return new Game(this.puzzle, { game: this, round: playRound(this.cells, group) });
  }

  /** @returns {Result?} What a win or a finished score game has reached. */
  get result() {
    const counts = this.puzzle.objective ? this.isWon : this.isOver && !!this.last;
    const { isWon, score, moves } = this;
    return counts ? { isWon, score, moves: moves.length, line: moves } : null;
  }
}
