// Aims, cells, reasons and results in words.

/** @import {Reason, Result} from "./game.js" */
/** @import {Puzzle, Words} from "./page.js" */
import { starsFor } from "./game.js";
import { ownWords, pack, tr } from "./page.js";
import { BLACK, EMPTY, RAINBOW } from "./rules.js";

/** @param {string} cell */
export function cellName(cell) {
  if (cell === EMPTY) return tr("cell-empty");
  if (cell === BLACK) return tr("cell-black");
  if (cell === RAINBOW) return tr("cell-rainbow");
  return tr("color-name", { number: cell });
}

/** @param {number} index */
export function puzzleName(index) {
  return ownWords(pack.puzzles[index], "title") || tr("puzzle-number", { number: index + 1 });
}

export function packName() {
  return ownWords(pack, "title") || "Shark School";
}

/** @param {Words} words */
export function credit({ author }) {
  return author && tr("by-author", { author });
}

/** @param {Puzzle} puzzle */
export function objectiveText({ objective }) {
  switch (objective?.kind) {
    case undefined:
      return tr("aim-score");
    case "clear":
      return tr("aim-clear");
    case "color":
      return tr("aim-color", { blocks: tr("color-blocks", { number: objective.color }) });
    case "group":
      return tr("aim-group", { size: objective.size });
  }
}

/** @param {Puzzle} puzzle */
export function aimText(puzzle) {
  const aim = objectiveText(puzzle);
  return puzzle.limit ? tr("aim-within", { aim, moves: puzzle.limit }) : aim;
}

/** @param {Reason} reason */
export function reasonText(reason) {
  switch (reason.name) {
    case "no-moves-left":
      return tr("why-no-moves");
    case "no-group":
      return tr("why-no-group");
    case "too-many-colors":
      return tr("why-colors", reason);
    case "lone-block":
      return reason.lone.length === 1
        ? tr("why-lone", { color: cellName(reason.lone[0]) })
        : tr("why-several-lone", { colors: reason.lone.length, rainbows: reason.rainbows });
    case "too-few-blocks":
      return reason.color
        ? tr("why-too-few", { ...reason, color: cellName(reason.color) })
        : tr("why-no-group");
    case "not-joined":
      return tr("why-not-joined", { ...reason, color: cellName(reason.color) });
  }
}

/**
 * The heading of a lost game.
 * @param {number?} move The move that lost it, as `losingMove` gives it.
 * @param {number} played
 */
export function lossHeading(move, played) {
  if (move === 0) return tr("track-never");
  return move === null || move === played ? tr("lost-now") : tr("lost-since", { number: move });
}

/**
 * A heading and a line for a game that is won, or finished with a score.
 * @param {Puzzle} puzzle
 * @param {Result} result
 */
export function endingText(puzzle, result) {
  if (result.isWon) return [tr("ending-solved"), tr("ending-moves", { moves: result.moves })];
  const stars = starsFor(puzzle, result);
  const praise = [tr("game-over"), tr("ending-one"), tr("ending-two"), tr("ending-three")];
  const nextGoal = puzzle.goals?.[stars];
  const missing = nextGoal
    ? ` · ${tr("ending-next-star", { points: nextGoal - result.score })}`
    : "";
  return [praise[stars], tr("score-name", { score: result.score }) + missing];
}

/**
 * What goes before the code in a challenge.
 * @param {Puzzle} puzzle
 * @param {Result} result
 */
export function boast(puzzle, { isWon, moves, score }) {
  const words = { title: ownWords(puzzle, "title"), aim: aimText(puzzle) };
  const heading = words.title ? tr("share-titled", words) : tr("share-untitled", words);
  const feat = isWon ? tr("share-won", { moves }) : tr("share-scored", { score });
  return `${heading} ${feat}`;
}
