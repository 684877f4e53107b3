// What stands around the board: the aim, the shark's words, the counts, the record and the rules.

/** @import {Game} from "./game.js" */
/** @import {Puzzle} from "./page.js" */
/** @import {Group} from "./rules.js" */
import { starsFor } from "./game.js";
import { create, element, ownWords, pack, tr } from "./page.js";
import { art, CHOSEN, landedScene, Picture, stillScene } from "./picture.js";
import { isPackDone, progressOn } from "./progress.js";
import { BLACK, COLORS, countOf, groupsOf, playRound, RAINBOW } from "./rules.js";
import { losingMove } from "./search.js";
import { cellName, credit, endingText, lossHeading, objectiveText, reasonText } from "./wording.js";

/** Which way is down after each number of hidden turns. A slide goes the next way in the list. */
const WAYS_DOWN = ["↓", "←", "↑", "→"];
/** The clock repeats itself, so a long game shows only its next moves. */
const MOST_ON_CLOCK = 5;
const RULES_BOARD = "123/222/113".replaceAll("/", "");

const usesFinger = matchMedia("(hover: none)").matches;

/**
 * @param {string} cell
 * @param {string} name
 */
function blockIcon(cell, name) {
  return Object.assign(create("img", "block"), { src: art(`block-${cell}`).src, alt: name });
}

/**
 * Gives `picture` a name for screen readers.
 * @param {HTMLElement} picture
 * @param {string} name
 */
function named(picture, name) {
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", name);
  return picture;
}

/**
 * What the player's record on `puzzle` has earned.
 * @param {Puzzle} puzzle
 * @returns {HTMLElement[]}
 */
export function award(puzzle) {
  const { record } = progressOn(puzzle);
  if (!record) return [];
  if (puzzle.objective) return [create("strong", "solved", `✓ ${tr("award-solved")}`)];
  const best = create("small", "", tr("card-best", { score: record.score }));
  if (!puzzle.goals) return [best];
  const stars = starsFor(puzzle, record);
  const icons = [0, 1, 2].map((index) => create("span", index < stars ? "star earned" : "star"));
  return [named(create("span", "stars", ...icons), tr("stars-earned", { stars })), best];
}

/** @param {Game} game */
function gravityClock({ hiddenTurns, movesLeft }) {
  const chips = Array.from({ length: Math.min(movesLeft, MOST_ON_CLOCK) }, (_, index) => {
    const [fall, slide] = [0, 1].map((step) => WAYS_DOWN[(hiddenTurns + index + step) % 4]);
    const name = tr("clock-move", { number: index + 1, fall, slide });
    return Object.assign(named(create("span", "chip", fall + slide), name), { title: name });
  });
  return create("span", "clock", ...chips);
}

/** @param {Game} game */
export function showAim(game) {
  const { puzzle, movesLeft, score, isOver, isWon } = game;
  const { objective, limit, goals } = puzzle;
  const icon = objective?.kind === "color" ? [blockIcon(objective.color, "")] : [];
  element("objective").replaceChildren(...icon, objectiveText(puzzle));
  const facts = [];
  if (objective && !isOver) facts.push(gravityClock(game));
  // After a win, "No moves left" would read as a loss.
  if (limit && !isWon) facts.push(create("span", "", tr("moves-left", { count: movesLeft })));
  if (!objective) {
    facts.push(create("strong", "", tr("score-name", { score })));
    for (const [index, goal] of (goals ?? []).entries()) {
      const star = create("span", score >= goal ? "star earned" : "star");
      facts.push(create("span", "", named(star, tr("goal-name", { stars: index + 1 })), `${goal}`));
    }
  }
  element("facts").replaceChildren(...facts);
  element("facts").dataset.score = String(score);
  element("board").dataset.down = objective && !isOver ? WAYS_DOWN[game.hiddenTurns] : "";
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
export function showStanding(game) {
  const { puzzle, result, loss, last, moves, score, isOver } = game;
  const howToTake = usesFinger ? tr("web-how-tap") : tr("web-how-point");
  element("notes").textContent = ownWords(puzzle, "notes") || howToTake;
  element("credit").textContent = credit(puzzle);
  element("status").dataset.reason = loss?.reason.name ?? "";
  element("undo").classList.toggle("primary", !!loss);
  const isSuccess = !!result && (starsFor(puzzle, result) > 0 || result.isWon || !puzzle.goals);
  const endsPack = isSuccess && pack.puzzles.length > 1 && isPackDone();
  element("restart").classList.toggle("primary", !!result && !isSuccess);
  element("hint").toggleAttribute("disabled", !!result);
  element("next").classList.toggle("primary", isSuccess);
  element("game").classList.toggle("succeeded", isSuccess);
  element("game").classList.toggle("finished", endsPack);
  if (result) {
    const [heading, text] = endingText(puzzle, result);
    say(isSuccess ? "happy" : "plain", heading, endsPack ? `${text}\n${tr("web-finished")}` : text);
  } else if (loss) {
    const move = losingMove(game);
    const advice = move === 0 ? "" : tr("web-undo-advice");
    // The reason may be plain to see only some moves after the one that lost.
    const when = move === loss.move ? "" : `${tr("web-at-move", { number: loss.move })} `;
    say("sad", lossHeading(move, moves.length), `${when}${reasonText(loss.reason)} ${advice}`);
  } else if (isOver) {
    say("sad", "", tr("no-opening"));
  } else if (last) {
    const blocks = last.round.group.places.length;
    const round = { round: moves.length, blocks, points: blocks ** 2, score };
    say("quiet", "", tr("spoken-round", round));
  } else {
    say("quiet", "", objectiveText(puzzle));
  }
}

/**
 * Fills the preview's room while there is nothing to preview.
 * @param {Game} game
 * @param {string} [refusal] Why the cell that the player chose cannot be taken.
 */
export function showIdle({ puzzle, isOver }, refusal) {
  const earned = refusal ? [] : award(puzzle);
  const invitation = usesFinger ? tr("web-tap") : tr("web-point");
  element("award").replaceChildren(...earned);
  element("prompt").textContent = refusal ?? (earned.length > 0 || isOver ? "" : invitation);
  element("prompt").classList.toggle("refusal", !!refusal);
  element("copy").textContent = tr("web-copy");
  element("copy").hidden = earned.length === 0;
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

const rulePictures = ["rule-take", "rule-fall", "rule-next"].map((id) => new Picture(element(id)));

/**
 * Draws the rules as they look in `puzzle`, whose board either stays still or turns.
 * @param {Puzzle} puzzle
 */
export function drawRules({ objective }) {
  const first = playRound(RULES_BOARD, groupsOf(RULES_BOARD)[0]);
  const second = playRound(first.after, groupsOf(first.after)[0]);
  const outlines = [{ places: first.group.places, color: CHOSEN }];
  const [take, fall, next] = rulePictures;
  take.show({ ...stillScene(RULES_BOARD), outlines });
  fall.show(landedScene(first));
  next.show(objective ? { ...landedScene(second), hiddenTurns: 1 } : stillScene(first.after));
  element("rule-next-text").textContent = objective ? tr("web-rule-clock") : tr("web-rule-turn");
}

/** Puts the texts into the markup. */
export function labelPage() {
  for (const labeled of document.querySelectorAll("[data-text]")) {
    const text = tr(labeled.getAttribute("data-text") ?? "");
    labeled.append(text);
    // The style writes a button's key after its name, which must not become part of the name.
    if (labeled.hasAttribute("aria-keyshortcuts")) labeled.setAttribute("aria-label", text);
  }
  element("rule-blocks").prepend(blockIcon(RAINBOW, ""), blockIcon(BLACK, ""));
}
