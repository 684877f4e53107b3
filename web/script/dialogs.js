// The pack's list, and the copying of a result.

/** @import {Puzzle} from "./page.js" */
import { challengeCode } from "./code.js";
import { create, element, ownWords, pack, tr } from "./page.js";
import { award } from "./panels.js";
import { Picture, stillScene } from "./picture.js";
import { isDone, progressOn } from "./progress.js";
import { aimText, boast, credit, packName, puzzleName } from "./wording.js";

/** @param {string} id */
function dialog(id) {
  return /** @type {HTMLDialogElement} */ (element(id));
}

/**
 * A dialog takes a step in the browser's history, so that Back closes it and stays on the page.
 * @param {string} id
 */
function showDialog(id) {
  history.pushState(id, "");
  dialog(id).showModal();
}

for (const id of ["list", "by-hand"]) {
  addEventListener("popstate", () => history.state === id || dialog(id).close());
  dialog(id).addEventListener("close", () => history.state === id && history.back());
}

/** A pack may have thousands of boards, so each is drawn only when it scrolls into view. */
const thumbnails = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    const canvas = /** @type {HTMLElement} */ (target);
    new Picture(canvas).show(stillScene(pack.puzzles[Number(canvas.dataset.index)].cells));
    thumbnails.unobserve(canvas);
  }
});

/**
 * @param {number} current The puzzle that is being played.
 * @param {(index: number) => void} choose
 */
export function openList(current, choose) {
  thumbnails.disconnect();
  const cards = pack.puzzles.map((puzzle, index) => {
    const canvas = create("canvas", "");
    canvas.dataset.index = String(index);
    thumbnails.observe(canvas);
    const number = puzzle.title ? `${index + 1}. ` : "";
    const title = create("strong", "", number + puzzleName(index));
    const words = create("span", "words", title, create("small", "", aimText(puzzle)));
    const isBegun = progressOn(puzzle).unfinished.length > 0;
    const begun = isBegun ? [create("em", "", tr("web-unfinished"))] : [];
    words.append(create("span", "marks", ...award(puzzle), ...begun));
    const card = create("button", "card", canvas, words);
    card.setAttribute("aria-current", String(index === current));
    card.addEventListener("click", () => {
      dialog("list").close();
      choose(index);
    });
    return card;
  });
  const done = pack.puzzles.filter(isDone).length;
  const count = cards.length;
  element("pack-title").textContent = packName();
  element("pack-credit").textContent = credit(pack);
  element("pack-notes").textContent = ownWords(pack, "notes");
  element("pack-done").textContent =
    done === count ? tr("web-finished") : tr("web-done", { done, count });
  element("cards").replaceChildren(...cards);
  showDialog("list");
  // The word that all are finished stands at the top, and focusing a card would scroll past it.
  if (done < count) cards[current].focus();
}

/**
 * Copies the record as a challenge, and says whether that worked. If not, the player gets the text.
 * @param {Puzzle} puzzle
 */
export async function copyRecord(puzzle) {
  const { record } = progressOn(puzzle);
  if (!record) return false;
  const text = `${boast(puzzle, record)}\n${challengeCode(puzzle, record.line)}`;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = /** @type {HTMLTextAreaElement} */ (element("result-text"));
    field.value = text;
    showDialog("by-hand");
    field.select();
    return false;
  }
}
