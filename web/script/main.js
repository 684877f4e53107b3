// Holds the game that is being played, and changes it as the player asks.

/** @import {Hint} from "./hint.js" */
/** @import {Group} from "./rules.js" */
import { CellButtons } from "./board.js";
import { copyRecord, openList } from "./dialogs.js";
import { Game } from "./game.js";
import { hintFor, markText } from "./hint.js";
import { element, language, pack, tr } from "./page.js";
import {
  blamedPlaces,
  drawRules,
  labelPage,
  say,
  showAim,
  showCounts,
  showIdle,
  showStanding,
} from "./panels.js";
import { CHOSEN, HINTED, landedScene, Picture, stillScene, WRONG } from "./picture.js";
import {
  isDone,
  isPackDone,
  lastPlace,
  movesToResume,
  progressOn,
  savePlace,
  saveProgress,
} from "./progress.js";
import { BLACK, EMPTY, groupAt, groupsOf, playRound, RAINBOW } from "./rules.js";
import { packName, puzzleName } from "./wording.js";

let puzzleIndex = 0;
let game = new Game(pack.puzzles[0]);
/** @type {Group?} The group that is outlined and previewed. */
let previewed = null;
/** @type {Hint?} The hint that was given for this position. */
let hint = null;
/** @type {Group?} The move that a second hint has marked. */
let marked = null;

const board = new Picture(element("board-picture"));
const preview = new Picture(element("preview-picture"));
const cellButtons = new CellButtons({ point, tap, click });

/**
 * The group that a cell stands for. A rainbow stands for one only if it is in no other.
 * @param {number?} place
 */
function groupFor(place) {
  if (place === null || game.isOver) return null;
  if (game.cells[place] !== RAINBOW) return groupAt(game.cells, place);
  const groups = groupsOf(game.cells).filter((group) => group.places.includes(place));
  return groups.length === 1 ? groups[0] : null;
}

function showBoardAtRest() {
  const outlines = [
    { places: blamedPlaces(game), color: WRONG },
    { places: marked?.places ?? [], color: HINTED },
    { places: previewed?.places ?? [], color: CHOSEN },
  ];
  board.show({ ...stillScene(game.cells), hiddenTurns: game.hiddenTurns, outlines });
  document.body.classList.remove("moving");
}

/** @param {Group?} group */
function showPreview(group) {
  previewed = group;
  showCounts(game, group);
  showIdle(game);
  element("idle").hidden = !!group;
  element("take").hidden = true;
  if (!group) return preview.show(null);
  const [round, { hiddenTurns }] = [playRound(game.cells, group), game];
  const showLanded = () => preview.show({ ...landedScene(round), hiddenTurns });
  preview.play(round, { turns: false, hiddenTurns }, showLanded);
}

/** Brings the board to rest, with a preview of the group that is pointed at. */
function rest() {
  const group = groupFor(cellButtons.pointed);
  if (group?.reference !== previewed?.reference) showPreview(group);
  showBoardAtRest();
}

function point() {
  if (!board.isMoving) rest();
}

/**
 * The first tap on a group previews it, and the second takes it.
 * @param {number} place
 */
function tap(place) {
  if (board.isMoving) return rest();
  const isSecondTap = !element("take").hidden && previewed?.places.includes(place);
  if (previewed && isSecondTap) return take(previewed);
  const group = groupFor(place);
  showPreview(group);
  showBoardAtRest();
  if (!group) return explainRefusal(place);
  element("take").textContent = tr("web-take", { count: group.places.length });
  element("take").hidden = false;
}

/**
 * @param {number} place
 * @param {number} presses A screen reader's click has none, and its labels never lag behind.
 */
function click(place, presses) {
  // Either of these would take a group that the player has not yet seen.
  if (presses > 1) return;
  if (presses === 1 && board.isMoving) return rest();
  const group = groupFor(place);
  if (group) take(group);
  else explainRefusal(place);
}

/** @param {number} place */
function explainRefusal(place) {
  const cell = game.cells[place];
  if (game.isOver || cell === EMPTY) return;
  let refusal = tr("web-alone");
  if (cell === BLACK) refusal = tr("web-black");
  if (cell === RAINBOW) refusal = tr("web-rainbow");
  showIdle(game, refusal);
  if (element("speech").dataset.tone === "quiet") say("quiet", "", refusal);
}

/** @param {Game} next */
function showGame(next) {
  game = next;
  hint = marked = null;
  cellButtons.show(game);
  showAim(game);
  showStanding(game);
  showPreview(null);
  showBoardAtRest();
}

/**
 * Shows the game that another tab has stored, and says whether there was one. Every change starts
 * with this, so that no tab writes over moves that it has not shown.
 */
function followOtherTab() {
  const { unfinished } = progressOn(game.puzzle);
  const stored = Game.replay(game.puzzle, unfinished);
  if (movesToResume(stored).join() === movesToResume(game).join()) return false;
  showGame(stored);
  return true;
}

/** @param {Group} group */
function take(group) {
  if (followOtherTab()) return;
  const options = { turns: !game.puzzle.objective, hiddenTurns: game.hiddenTurns };
  const next = game.after(group);
  saveProgress(next);
  showGame(next);
  if (!next.last) return;
  document.body.classList.add("moving");
  board.play(next.last.round, options, rest);
}

/**
 * @param {number[]} moves
 * @param {number[][]} [restarted]
 */
function goTo(moves, restarted) {
  if (followOtherTab()) return;
  const next = Game.replay(game.puzzle, moves);
  saveProgress(next, restarted);
  showGame(next);
  rest();
}

function undo() {
  if (game.last) return goTo(game.last.game.moves);
  const { restarted } = progressOn(game.puzzle);
  const earlier = restarted.pop();
  if (earlier) goTo(earlier, restarted);
}

function restart() {
  if (game.last) goTo([], [...progressOn(game.puzzle).restarted, game.moves]);
}

function giveHint() {
  if (game.result) return;
  if (hint?.played !== undefined) return goTo(game.moves.slice(0, hint.played));
  if (hint?.group) {
    marked = hint.group;
    say("plain", hint.heading, markText(game, marked));
  } else {
    hint ??= hintFor(game);
    say("plain", hint.heading, hint.text);
  }
  showBoardAtRest();
}

/** @param {number} index */
function openPuzzle(index) {
  puzzleIndex = index;
  savePlace(index);
  const puzzle = pack.puzzles[index];
  const place = { name: packName(), number: index + 1, count: pack.puzzles.length };
  element("title").textContent = puzzleName(index);
  element("place").textContent = place.count > 1 ? tr("web-place", place) : place.name;
  drawRules(puzzle);
  showGame(Game.replay(puzzle, progressOn(puzzle).unfinished));
}

function goOn() {
  if (game.result) showRules(false);
  const isLast = puzzleIndex + 1 === pack.puzzles.length;
  if (isLast || (game.result && isPackDone())) openList(puzzleIndex, openPuzzle);
  else openPuzzle(puzzleIndex + 1);
}

/** @param {boolean} isOpen */
function showRules(isOpen) {
  element("rules").hidden = !isOpen;
  element("show-rules").classList.remove("primary");
  element("show-rules").setAttribute("aria-expanded", String(isOpen));
}

/** @type {Record<string, () => void>} What each button does, by its id. */
const COMMANDS = {
  undo,
  restart,
  hint: giveHint,
  next: goOn,
  take: () => previewed && take(previewed),
  copy: async () => {
    if (await copyRecord(game.puzzle)) element("copy").textContent = tr("copied");
  },
  "show-list": () => openList(puzzleIndex, openPuzzle),
  "show-rules": () => showRules(!!element("rules").hidden),
  "hide-rules": () => showRules(false),
};
/** @type {Record<string, () => void>} */
const SHORTCUTS = { u: undo, r: restart, h: giveHint, n: goOn };

/**
 * A key counts by its letter. In a layout without Latin letters, it counts by its place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/**
 * Whether the key is meant for the board. Enter takes an outlined group wherever the focus is.
 * @param {KeyboardEvent} event
 */
function takesGroup({ key }) {
  const isOnBoard = cellButtons.hasFocus() || document.activeElement === document.body;
  return key === "Enter" ? isOnBoard || !!previewed : key === " " && isOnBoard;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  // A held Enter or Space would press whichever button has the focus, again and again.
  if (event.repeat && ["Enter", " "].includes(event.key)) return event.preventDefault();
  if (event.altKey || document.querySelector("dialog[open]")) return;
  if (event.ctrlKey || event.metaKey) {
    if (letterOf(event) === "z" && !event.shiftKey && !event.repeat) undo();
  } else if (cellButtons.moveCursor(event.key)) {
    event.preventDefault();
  } else if (takesGroup(event)) {
    event.preventDefault();
    if (board.isMoving) rest();
    else if (previewed) take(previewed);
    else if (cellButtons.pointed !== null) explainRefusal(cellButtons.pointed);
  } else if (!event.repeat) {
    SHORTCUTS[letterOf(event)]?.();
  }
}

function start() {
  document.documentElement.lang = language;
  element("poster").remove();
  element("game").hidden = false;
  labelPage();
  for (const [id, command] of Object.entries(COMMANDS)) {
    element(id).addEventListener("click", (event) => {
      // The second half of a double click would skip a puzzle or give the move away.
      if (event.detail < 2 || id === "undo") command();
    });
  }
  addEventListener("keydown", pressKey);
  // Some browsers click a button when Space is let go, though its press was handled.
  addEventListener("keyup", (event) => cellButtons.hasFocus() && event.preventDefault());
  addEventListener("storage", () => game.result || followOtherTab());
  openPuzzle(lastPlace());
  const isNewcomer = !pack.puzzles.some(isDone);
  showRules(isNewcomer);
  // On a small screen the rules would cover the game, so only their button stands out.
  if (isNewcomer && getComputedStyle(element("rules")).position === "fixed") {
    showRules(false);
    element("show-rules").classList.add("primary");
  }
}

start();
