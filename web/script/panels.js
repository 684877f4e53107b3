// What stands around the board: the aim, the shark's words, the counts, the ending and the rules.

/** @import {Game} from "./game.js" */
/** @import {Group} from "./rules.js" */
import { starsFor } from "./game.js";
import { create, element, ownWords, tr } from "./page.js";
import { art, CHOSEN, landedScene, Picture, stillScene } from "./picture.js";
import { progressOn } from "./progress.js";
import { BLACK, COLORS, countOf, groupsOf, playRound, RAINBOW } from "./rules.js";
import { cellName, credit, endingText, objectiveText, reasonText } from "./wording.js";

/** A higher limit is shown only as a number. */
const MOST_DOTS = 10;
const RULES_BOARD = "313/122/323";

export const usesFinger = matchMedia("(hover: none)").matches;
const HOW_TO_TAKE = usesFinger ? tr("web-how-tap") : tr("web-how-point");

/**
 * @param {string} cell
 * @param {string} name
 */
function blockIcon(cell, name) {
  return Object.assign(create("img", "block"), { src: art(`block-${cell}`).src, alt: name });
}

/** @param {number} stars */
export function starRow(stars) {
  const icons = [0, 1, 2].map((index) => create("span", index < stars ? "star earned" : "star"));
  const row = create("span", "stars", ...icons);
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", tr("stars-earned", { stars }));
  return row;
}

export function solvedMark() {
  return create("strong", "solved", `✓ ${tr("award-solved")}`);
}

/** @param {Game} game */
export function showAim({ puzzle, moves, movesLeft, score, result }) {
  const { objective, limit, goals } = puzzle;
  const icon = objective?.kind === "color" ? [blockIcon(objective.color, "")] : [];
  element("objective").replaceChildren(...icon, objectiveText(puzzle));
  const facts = [];
  if (limit) {
    const dots = Array.from({ length: limit <= MOST_DOTS ? limit : 0 }, (_, index) =>
      create("span", index < moves.length ? "dot spent" : "dot"),
    );
    // Beside the mark of a win, "No moves left" would read as a loss.
    const left = objective && result ? "" : tr("moves-left", { count: movesLeft });
    facts.push(create("span", "", ...dots, left));
  }
  if (!objective) {
    facts.push(create("strong", "", tr("score-name", { score })));
    for (const [index, goal] of (goals ?? []).entries()) {
      const star = create("span", score >= goal ? "star earned" : "star");
      star.setAttribute("role", "img");
      star.setAttribute("aria-label", tr("goal-name", { stars: index + 1 }));
      facts.push(create("span", "", star, String(goal)));
    }
  }
  const { record } = progressOn(puzzle);
  if (record && objective) facts.push(solvedMark());
  if (record && !objective)
    facts.push(create("span", "", tr("card-best", { score: record.score })));
  element("facts").replaceChildren(...facts);
  element("facts").dataset.score = String(score);
}

/**
 * Lets the shark speak. In the tone `quiet`, only a screen reader hears it, and the notes stay.
 * @param {"quiet" | "plain" | "happy" | "sad"} tone
 * @param {string} heading
 * @param {string} text
 */
export function say(tone, heading, text) {
  element("speech").dataset.tone = tone;
  element("status").replaceChildren(create("strong", "", heading), " ", text);
  const picture = art(tone === "happy" || tone === "sad" ? `shark-${tone}` : "shark-calm");
  if (art("shark").src !== picture.src) art("shark").src = picture.src;
}

/** @param {Game} game */
export function showStanding({ puzzle, result, loss, last, moves, score, isOver }) {
  document.body.classList.toggle("over", isOver);
  element("notes").textContent = ownWords(puzzle, "notes") || HOW_TO_TAKE;
  element("credit").textContent = credit(puzzle);
  element("status").dataset.reason = loss?.reason.name ?? "";
  element("undo").classList.toggle("primary", !!loss);
  const stars = starsFor(puzzle, result);
  const isSuccess = !!result && (stars > 0 || result.isWon || !puzzle.goals);
  element("next").classList.toggle("primary", isSuccess);
  element("ending").hidden = !result;
  if (result) {
    const [heading, text] = endingText(puzzle, result);
    say(isSuccess ? "happy" : "plain", heading, text);
    const points = puzzle.goals ? starRow(stars) : tr("score-name", { score });
    element("award").replaceChildren(puzzle.objective ? solvedMark() : points);
  } else if (loss) {
    const heading =
      loss.move === moves.length ? tr("lost-now") : tr("lost-since", { number: loss.move });
    say("sad", heading, `${reasonText(loss.reason)} ${tr("web-undo-advice")}`);
  } else if (isOver) {
    say("sad", "", tr("no-opening"));
  } else if (last) {
    const blocks = last.round.group.places.length;
    say(
      "quiet",
      "",
      tr("spoken-round", { round: moves.length, blocks, points: blocks ** 2, score }),
    );
  } else {
    say("quiet", "", objectiveText(puzzle));
  }
}

/**
 * The blocks that the reason for a fresh loss speaks of.
 * @param {Game} game
 */
export function blamedPlaces({ loss, moves, cells }) {
  if (loss?.move !== moves.length) return [];
  const { reason } = loss;
  const colors = "lone" in reason ? reason.lone : "color" in reason ? [reason.color] : [];
  return [...cells].flatMap((cell, place) => (colors.includes(cell) ? [place] : []));
}

/**
 * Shows how many blocks of each kind there are, and how many `group` would leave.
 * @param {Game} game
 * @param {Group?} group
 */
export function showCounts({ puzzle, cells }, group) {
  const kinds = [...COLORS, RAINBOW].filter((kind) => puzzle.cells.includes(kind));
  const rows = kinds.map((kind) => {
    const count = countOf(cells, kind);
    const taken = group?.places.filter((place) => cells[place] === kind).length;
    const text = taken ? `${count} → ${count - taken}` : String(count);
    return create("li", "", blockIcon(kind, cellName(kind)), text);
  });
  element("counts").replaceChildren(...rows);
}

export function drawRules() {
  const cells = RULES_BOARD.replaceAll("/", "");
  const [group] = groupsOf(cells);
  const round = playRound(cells, group);
  const outlines = [{ places: group.places, color: CHOSEN }];
  new Picture(element("rule-take")).show({ ...stillScene(cells), outlines });
  new Picture(element("rule-fall")).show(landedScene(round));
  new Picture(element("rule-turn")).show(stillScene(round.after));
  element("rule-how").textContent = HOW_TO_TAKE;
  element("rule-blocks").prepend(blockIcon(RAINBOW, ""), blockIcon(BLACK, ""));
}
