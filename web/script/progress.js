// The player's records, games and place in the pack. They are kept in the browser if it allows that.

/** @import {Game, Result} from "./game.js" */
/** @import {Puzzle} from "./page.js" */
import { starsFor } from "./game.js";
import { pack } from "./page.js";

/**
 * @typedef {object} Progress
 * @property {number[]} unfinished The moves of the game that is being played.
 * @property {number[][]} restarted The games that Restart has put aside, the latest last.
 * @property {Result?} record
 */

const MOST_RESTARTED = 20;

/** @type {Map<string, string>} What the browser refused to store lasts until the page closes. */
const unstored = new Map();

/** @param {string} key */
function load(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function store(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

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
  try {
    const { unfinished, restarted = [], record } = JSON.parse(load(storageKey(puzzle)) ?? "");
    const ofRecord = record ? [record.score, ...(record.line ?? [])] : [];
    const numbers = [...unfinished, ...restarted.flat(), ...ofRecord];
    if (numbers.every(Number.isInteger)) return { unfinished, restarted, record };
  } catch {
    // Progress that is missing or damaged counts as none.
  }
  return { unfinished: [], restarted: [], record: null };
}

/**
 * Whether `result` should replace `record`. An equal one does if only it has its moves.
 * @param {Result} result
 * @param {Result} record
 */
function isBetter(result, record) {
  const lead = result.isWon ? record.moves - result.moves : result.score - record.score;
  return lead > 0 || (lead === 0 && !record.line);
}

/**
 * The moves that a later visit goes on from. A game with a result starts anew.
 * @param {Game} game
 */
export function movesToResume({ result, moves }) {
  return result ? [] : moves;
}

/**
 * @param {Game} game
 * @param {number[][]} [restarted] By default, these stay as they are.
 */
export function saveProgress(game, restarted) {
  const { puzzle, result } = game;
  const old = progressOn(puzzle);
  const progress = {
    unfinished: movesToResume(game),
    restarted: (restarted ?? old.restarted).slice(-MOST_RESTARTED),
    record: result && (!old.record || isBetter(result, old.record)) ? result : old.record,
  };
  store(storageKey(puzzle), JSON.stringify(progress));
}

/**
 * A puzzle is done with a star, or with any finished game if it gives no stars.
 * @param {Puzzle} puzzle
 */
export function isDone(puzzle) {
  const { record } = progressOn(puzzle);
  return puzzle.goals && !puzzle.objective ? starsFor(puzzle, record) > 0 : !!record;
}

export function isPackDone() {
  return pack.puzzles.every(isDone);
}

/** Several packs may share one browser's storage. */
const PLACE_KEY = `shark-school place ${pack.title} ${pack.puzzles[0].cells}`;

/** @param {number} index */
export function savePlace(index) {
  store(PLACE_KEY, pack.puzzles[index].digits + index);
}

/** The puzzle that was open last. If the pack has changed there, it is the first that is not done. */
export function lastPlace() {
  const stored = load(PLACE_KEY);
  const index = pack.puzzles.findIndex((puzzle, index) => puzzle.digits + index === stored);
  if (index >= 0) return index;
  return Math.max(
    0,
    pack.puzzles.findIndex((puzzle) => !isDone(puzzle)),
  );
}
