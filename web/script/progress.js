// The player's records and unfinished games. They are kept in the browser if it allows that.

/** @import {Game, Result} from "./game.js" */
/** @import {Puzzle} from "./page.js" */
import { starsFor } from "./game.js";

/** @typedef {{unfinished: number[], record: Result?}} Progress */

/** @type {Map<string, Progress>} What the browser refused to store lasts until the page closes. */
const unstored = new Map();

/**
 * A puzzle is known by its board and its aim, so progress outlasts a new export of its pack.
 * @param {Puzzle} puzzle
 */
function storageKey({ cells, objective, limit }) {
  return `shark-school ${JSON.stringify([cells, objective, limit])}`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
export function progressOn(puzzle) {
  const key = storageKey(puzzle);
  try {
    const found = unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null");
    const numbers = [...found.unfinished, found.record ? found.record.score : 0];
    if (numbers.every(Number.isInteger)) return found;
  } catch {
    // Progress that is missing, damaged or forbidden counts as none.
  }
  return { unfinished: [], record: null };
}

/** @param {Game} game */
export function saveProgress({ puzzle, result, isOver, moves }) {
  const old = progressOn(puzzle).record;
  const isBetter =
    result && (!old || (result.isWon ? result.moves < old.moves : result.score > old.score));
  const progress = { unfinished: isOver ? [] : moves, record: isBetter ? result : old };
  const key = storageKey(puzzle);
  try {
    localStorage.setItem(key, JSON.stringify(progress));
    unstored.delete(key);
  } catch {
    unstored.set(key, progress);
  }
}

/**
 * A puzzle is done with a star, or with any finished game if it gives no stars.
 * @param {Puzzle} puzzle
 */
export function isDone(puzzle) {
  const { record } = progressOn(puzzle);
  return puzzle.goals && !puzzle.objective ? starsFor(puzzle, record) > 0 : !!record;
}
