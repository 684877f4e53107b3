// Tries every game of a small puzzle, so that the file need not hold a solution.

/** @import {Game} from "./game.js" */
/** @import {Objective} from "./page.js" */
/** @import {Group} from "./rules.js" */
import { reasonByNumbers, wins } from "./game.js";
import { groupsOf, playRound } from "./rules.js";

/**
 * @typedef {object} Outlook The best that can still be done from a position.
 * @property {number} value The points to come. With an objective, it is 1 for a win and else 0.
 * @property {Group?} group The move that leads there.
 */

/** The page waits for a search, so that gives up once its boards have had this many cells. */
const MOST_CELLS = 1_000_000;

class Search {
  /** @type {Map<string, Outlook>} */
  known = new Map();
  cellsLeft = MOST_CELLS;

  /** @param {Objective?} objective */
  constructor(objective) {
    this.objective = objective;
  }

  /**
   * @param {string} cells
   * @param {number} movesLeft
   * @returns {Outlook?} It is null if the search has given up.
   */
  outlook(cells, movesLeft) {
    const { objective } = this;
    const key = `${cells} ${movesLeft}`;
    const known = this.known.get(key);
    if (known) return known;
    /** @type {Outlook} */
    let best = { value: 0, group: null };
    if (movesLeft === 0 || (objective && reasonByNumbers(objective, cells, movesLeft))) return best;
    const groups = groupsOf(cells);
    const winner = objective && groups.find((group) => wins(objective, cells, group));
    if (winner) return { value: 1, group: winner };
    if (objective && movesLeft === 1) return best;
    for (const group of groups) {
      this.cellsLeft -= cells.length;
      if (this.cellsLeft < 0) return null;
      const rest = this.outlook(playRound(cells, group).after, movesLeft - 1);
      if (!rest) return null;
      const value = rest.value + (objective ? 0 : group.places.length ** 2);
      if (value > best.value) best = { value, group };
      if (objective && value > 0) break;
    }
    this.known.set(key, best);
    return best;
  }
}

/** @param {Game} game */
export function outlookOf({ puzzle, cells, movesLeft }) {
  return new Search(puzzle.objective).outlook(cells, movesLeft);
}

/** @type {WeakMap<object, number?>} Every move after a loss would repeat the same search. */
const losingMoves = new WeakMap();

/**
 * The number of the move that gave the win away. It is 0 if the puzzle never had a win, and null if
 * the search cannot tell.
 * @param {Game} game It is known to be lost.
 */
export function losingMove(game) {
  const loss = game.loss ?? game;
  if (!losingMoves.has(loss)) losingMoves.set(loss, searchBackward(game));
  return losingMoves.get(loss) ?? null;
}

/** @param {Game} game */
function searchBackward(game) {
  const search = new Search(game.puzzle.objective);
  for (let before = game.last?.game; before; before = before.last?.game) {
    const outlook = search.outlook(before.cells, before.movesLeft);
    if (!outlook) return null;
    if (outlook.value > 0) return before.moves.length + 1;
  }
  return 0;
}
