// Hints. The first tells how the game stands, and the second shows the way on.

/** @import {Game} from "./game.js" */
/** @import {Group} from "./rules.js" */
import { tr } from "./page.js";
import { rowAndColumn, shownPlace, sideOf } from "./rules.js";
import { losingMove, outlookOf } from "./search.js";
import { lossHeading } from "./wording.js";

/**
 * @typedef {object} Hint
 * @property {string} heading
 * @property {string} text
 * @property {Group} [group] The move that a second hint marks.
 * @property {number} [played] How many moves a second hint goes back to.
 */

/**
 * @param {Game} game It has no result.
 * @returns {Hint}
 */
export function hintFor(game) {
  const outlook = game.loss ? { value: 0, group: null } : outlookOf(game);
  if (!outlook) return { heading: "", text: tr("web-hint-unknown") };
  if (outlook.group) {
    const score = game.score + outlook.value;
    const firstGoal = game.puzzle.objective ? 0 : (game.puzzle.goals?.[0] ?? 0);
    if (score < firstGoal) {
      const heading = tr("track-no", { target: tr("target-score", { score: firstGoal }) });
      return { heading, text: tr("web-undo-advice") };
    }
    const target = game.puzzle.objective ? tr("target-win") : tr("target-score", { score });
    const heading = tr("track-yes", { target });
    return { heading, text: tr("web-hint-again"), group: outlook.group };
  }
  if (!game.puzzle.objective) return { heading: "", text: tr("no-opening") };
  const move = losingMove(game);
  const heading = lossHeading(move, game.moves.length);
  return move ? { heading, text: tr("web-hint-back"), played: move - 1 } : { heading, text: "" };
}

/**
 * Names the marked group by its place on the screen, for those who cannot see the mark.
 * @param {Game} game
 * @param {Group} group
 */
export function markText({ cells, hiddenTurns }, { reference }) {
  const side = sideOf(cells);
  const [row, column] = rowAndColumn(shownPlace(reference, side, hiddenTurns), side);
  return tr("web-hint-marked", { row: row + 1, column: column + 1 });
}
