// Plays hundreds of games in the page, and compares all that it shows with the program's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { closeBrowser, FOLDER, inPage, open } from "./browser.js";

/**
 * @typedef {object} Step
 * @property {number[]} move
 * @property {string} cells
 * @property {number} score
 * @property {boolean} isWon
 * @property {{name: string, en: string, ko: string}?} reason
 * @property {number?} losingMove It is known only on small boards.
 *
 * @typedef {{steps: Step[], stars: number, code: string?}} ExpectedGame
 */

after(closeBrowser);

/**
 * Runs in the page, where thousands of clicks take little time, and returns all that it saw.
 * @param {number[][][]} lines
 */
function playAll(lines) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  return lines.map((line) => {
    const steps = line.map(([row, column]) => {
      find(`[data-row="${row}"][data-column="${column}"]`).click();
      const buttons = [...document.querySelectorAll("[data-row]")];
      /** @type {(string | null)[]} */
      const cells = [];
      for (const button of buttons) {
        const [row, column] = ["row", "column"].map((it) =>
          Number(button.getAttribute(`data-${it}`)),
        );
        cells[row * Math.sqrt(buttons.length) + column] = button.getAttribute("data-cell");
      }
      return {
        cells: cells.join(""),
        score: Number(find("#facts").dataset.score),
        reason: find("#status").dataset.reason,
        status: find("#status").textContent ?? "",
      };
    });
    const hasResult = !find("#copy").hidden;
    if (hasResult) find("#copy").click();
    const code = hasResult ? document.documentElement.dataset.copied?.split("\n")[1] : null;
    const stars = document.querySelectorAll("#award .earned").length;
    // A puzzle that occurs twice would go on where it was left.
    localStorage.clear();
    find("#next").click();
    return { steps, stars, code };
  });
}

/**
 * @param {number} losingMove
 * @param {number} played
 */
function lossHeading(losingMove, played) {
  if (losingMove === 0) return "This puzzle cannot be won";
  return losingMove === played ? "No win from here" : `No win since move ${losingMove} `;
}

for (const [language, solved] of /** @type {const} */ ([
  ["en", "Solved"],
  ["ko", "성공!"],
])) {
  test(`every board, score, reason, star and code is the program's, in ${language}`, async () => {
    /** @type {ExpectedGame[]} */
    const games = JSON.parse(readFileSync(new URL("games.json", FOLDER), "utf8"));
    await open("games.html", { language });
    const seen = await inPage(
      playAll,
      games.map(({ steps }) => steps.map((step) => step.move)),
    );
    for (const [index, { steps, stars, code }] of games.entries()) {
      for (const [move, { cells, score, isWon, reason, losingMove }] of steps.entries()) {
        const { status, ...shown } = seen[index].steps[move];
        const place = `puzzle ${index + 1}, move ${move + 1}: ${status}`;
        assert.deepEqual(shown, { cells, score, reason: reason?.name ?? "" }, place);
        assert.equal(status.includes(solved), isWon, place);
        assert.ok(status.includes(reason?.[language] ?? ""), place);
        if (losingMove !== null && language === "en") {
          assert.ok(status.startsWith(lossHeading(losingMove, move + 1)), place);
        }
      }
      assert.deepEqual([seen[index].stars, seen[index].code], [stars, code], `${index + 1}`);
    }
    const steps = games.flatMap((game) => game.steps);
    assert.equal(new Set(steps.flatMap((it) => it.reason?.name ?? [])).size, 6, "every reason");
    assert.ok(new Set(steps.map((it) => it.losingMove)).size > 3, "several losing moves");
  });
}

/** Runs in the page, plays each puzzle by its hints, and returns the titles of those not solved. */
function followHints() {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const unsolved = [];
  while (!document.querySelector("dialog[open]")) {
    for (;;) {
      find("#hint").click();
      find("#hint").click();
      const [, row, column] = /row (\d+), column (\d+)/.exec(find("#status").innerHTML) ?? [];
      if (!row) break;
      find(`[aria-label^="Row ${row}, column ${column}:"]`).click();
    }
    if (!find("#status").innerHTML.includes("Solved")) unsolved.push(find("#title").textContent);
    find("#next").click();
  }
  return { unsolved, done: find("#pack-done").textContent };
}

test("the hints solve every puzzle of the school that has an objective", async () => {
  await open("school.html");
  assert.deepEqual(await inPage(followHints), {
    unsolved: [],
    done: "You have finished them all!",
  });
});
