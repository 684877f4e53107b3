// Uses exported pages as a player does. A test in src/web/tests.rs runs this in each engine.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { By, Key } from "selenium-webdriver";
import {
  addressOf,
  closeBrowser,
  comeBack,
  driver,
  FOLDER,
  inPage,
  open,
  photograph,
  twoFrames,
  until,
} from "./browser.js";

/** These are the first board of sample.ron as it is drawn, and that board after taking blue. */
const [START, AFTER_BLUE] = ["11122211#", "...11111#"];
const FIRST_KEY = 'shark-school ["11122211#",{"kind":"clear"},2]';

after(closeBrowser);
afterEach(async () => {
  assert.equal(await inPage(() => document.documentElement.dataset.faults ?? ""), "");
});

/** @param {string} selector */
const find = (selector) => driver.findElement(By.css(selector));
/** @param {string} selector */
const text = (selector) =>
  inPage((it) => document.querySelector(it)?.textContent?.trim() ?? "", selector);
/** @type {(row: number, column: number) => string} */
const cell = (row, column) => `[data-row="${row}"][data-column="${column}"]`;
const status = () => text("[role=status]");
const drawnCells = () =>
  inPage(() =>
    Array.from(document.querySelectorAll("[data-row]"), (it) => it.getAttribute("data-cell")).join(
      "",
    ),
  );
const isListOpen = () => inPage(() => !!document.querySelector("#list[open]"));

/**
 * Clicks with the real mouse. WebDriver may count quick clicks on one spot as a double click.
 * @param {string} selector
 */
async function click(selector) {
  await find(selector).click();
  await driver.actions().clear();
}

/** @param {string[]} names */
async function press(...names) {
  for (const name of names) {
    await driver.findElement(By.xpath(`//button[.="${name}"]`)).sendKeys(Key.SPACE);
  }
}

/** @param {string} line Moves such as "1,0 2,2". */
async function play(line) {
  for (const move of line.split(" ")) {
    const [row, column] = move.split(",").map(Number);
    await inPage(
      (it) => /** @type {HTMLElement} */ (document.querySelector(it)).click(),
      cell(row, column),
    );
  }
}

/**
 * Sends what iOS sends for each tap, with its phantom mouse. Not every WebDriver has a finger.
 * @param {string[]} selectors
 */
function tap(...selectors) {
  return inPage((selectors) => {
    for (const target of selectors.map((it) => document.querySelector(it))) {
      const events = [
        ["pointerdown", "touch"],
        ["pointerover", "mouse"],
        ["click", "mouse"],
        ["pointerleave", "mouse"],
      ];
      for (const [type, pointerType] of events) {
        target?.dispatchEvent(new PointerEvent(type, { pointerType, bubbles: true, detail: 1 }));
      }
    }
  }, selectors);
}

/** @param {KeyboardEventInit[]} presses */
function sendKeys(...presses) {
  return inPage((presses) => {
    for (const press of presses) {
      document.activeElement?.dispatchEvent(
        new KeyboardEvent("keydown", { ...press, bubbles: true }),
      );
    }
  }, presses);
}

test("a mouse previews, loses, undoes and wins, in a page that is opened as a file", async () => {
  await driver.get(new URL("sample.html", FOLDER).href);
  await inPage(twoFrames);
  const atRest = () => until(() => inPage(() => !document.querySelector(".moving")));
  await driver
    .actions()
    .move({ origin: await find(cell(1, 0)) })
    .perform();
  assert.match(await text("#counts"), /3 → 0/);
  await click(cell(0, 0));
  assert.match(await status(), /No win from here/);
  await click("#undo");
  assert.equal(await drawnCells(), START);
  await driver
    .actions()
    .doubleClick(await find(cell(1, 0)))
    .perform();
  await atRest();
  assert.equal(await drawnCells(), AFTER_BLUE);
  await click(cell(2, 2));
  assert.match(await status(), /Solved/);
});

test("an objective keeps the board still under a gravity clock, and a score turns it", async () => {
  await open("sample.html");
  assert.equal(await text(".clock"), "↓←←↑");
  await play("1,0");
  assert.deepEqual([await drawnCells(), await text(".clock")], [AFTER_BLUE, "←↑"]);
  assert.equal(await find(cell(0, 2)).getAttribute("aria-label"), "Row 3, column 3: Black");
  await play("2,2");
  assert.equal(await text("#award"), "✓ Solved");
  await press("Next");
  await play("1,0");
  assert.match(
    (await find(cell(1, 0)).getAttribute("aria-label")) ?? "",
    /^Row 2, column 1: Black/,
  );
  assert.equal(await text(".clock"), "");
});

test("a finger previews before it takes, though iOS adds a mouse to each touch", async () => {
  await open("sample.html", { finger: true });
  await tap(cell(0, 0), cell(1, 0));
  assert.deepEqual([await drawnCells(), await text("#take")], [START, "Take 3 blocks"]);
  await tap(cell(1, 2));
  assert.equal(await drawnCells(), AFTER_BLUE);
  await tap(cell(2, 2), "#take");
  assert.match(await status(), /Solved/);
});

test("taps and keys during a move take nothing unseen", async () => {
  await open("sample.html", { finger: true, moves: true });
  await tap(cell(1, 0), cell(1, 0), cell(2, 2), cell(2, 2));
  assert.equal(await drawnCells(), AFTER_BLUE);
  await press("Restart");
  await sendKeys(...["ArrowDown", "ArrowDown", "Enter", "Enter"].map((key) => ({ key })));
  assert.equal(await drawnCells(), AFTER_BLUE);
});

test("the keys play, and a held one acts once", async () => {
  await open("sample.html");
  await driver.actions().sendKeys(Key.DOWN, Key.ENTER, "u", Key.DOWN, Key.ENTER).perform();
  await sendKeys(
    { key: "Enter", repeat: true },
    { key: "n", repeat: true },
    { key: "u", repeat: true },
  );
  assert.equal(await drawnCells(), AFTER_BLUE);
  await driver.actions().sendKeys(Key.SPACE).perform();
  assert.match(await status(), /Solved/);
  await driver.actions().sendKeys("n").perform();
  assert.equal(await text("h1"), "Shared");
});

test("Enter takes the outlined group, wherever the focus is", async () => {
  for (const focused of [cell(0, 0), "#restart"]) {
    await open("sample.html");
    await inPage((it) => /** @type {HTMLElement} */ (document.querySelector(it)).focus(), focused);
    await driver
      .actions()
      .move({ origin: await find(cell(1, 1)) })
      .move({ origin: await find(cell(1, 0)) })
      .perform();
    await driver.actions().sendKeys(Key.ENTER).perform();
    assert.equal(await drawnCells(), AFTER_BLUE);
  }
});

test("a shortcut goes by its letter, under Caps Lock, Dvorak and a Russian layout", async () => {
  await open("sample.html");
  for (const [key, code] of [
    ["U", "KeyU"],
    ["u", "KeyF"],
    ["г", "KeyU"],
  ]) {
    await play("1,0");
    await sendKeys({ key: "g", code: "KeyU" });
    assert.equal(await drawnCells(), AFTER_BLUE);
    await sendKeys({ key, code });
    assert.equal(await drawnCells(), START);
  }
  assert.match(await text("#rules"), /U undoes, R restarts/);
});

test("a refused click says why, and leaves the note", async () => {
  await open("sample.html");
  await click(cell(2, 2));
  assert.equal(await find("#prompt").getText(), "Black blocks cannot be taken.");
  assert.ok(await find("#notes").isDisplayed());
});

test("Undo brings back what Restart put aside, also on a later visit", async () => {
  await open("sample.html");
  await play("1,0");
  await press("Restart", "Restart");
  await play("0,0");
  await press("Restart");
  await comeBack("sample.html");
  await press("Undo", "Undo", "Undo");
  assert.equal(await drawnCells(), AFTER_BLUE);
});

test("a second tab goes on with the first one's game", async () => {
  await open("sample.html");
  const first = await driver.getWindowHandle();
  await driver.switchTo().newWindow("tab");
  await driver.get(addressOf("sample.html"));
  await play("1,0");
  await driver.close();
  await driver.switchTo().window(first);
  await until(async () => (await drawnCells()) === AFTER_BLUE);
});

test("a tab that has missed another's moves shows them, and writes nothing over them", async () => {
  await open("sample.html");
  await inPage((key) => localStorage.setItem(key, '{"unfinished":[3],"record":null}'), FIRST_KEY);
  await play("0,0");
  assert.equal(await drawnCells(), AFTER_BLUE);
});

test("a later visit returns to the puzzle, and the list marks an unfinished game", async () => {
  await open("sample.html");
  await play("1,0");
  await press("Next");
  await comeBack("sample.html");
  assert.equal(await text("h1"), "Shared");
  await press("Puzzles");
  assert.deepEqual(
    [await text(".card .marks"), await text(".card + .card .marks")],
    ["Unfinished", ""],
  );
  await inPage(() => history.back());
  await until(async () => !(await isListOpen()));
  assert.equal(await text("h1"), "Shared");
});

test("a record can be copied on a later visit, with its game", async () => {
  const copy = async () => {
    await press("Copy my result");
    return inPage(() => document.documentElement.dataset.copied ?? "");
  };
  await open("sample.html");
  await play("1,0 2,2");
  const atOnce = await copy();
  await comeBack("sample.html");
  assert.equal(await drawnCells(), START);
  assert.match(atOnce, /I won in 2 moves.*\nshark:z1/);
  assert.equal(await copy(), atOnce);
});

test("what a page of an earlier release stored still counts", async () => {
  const record = { isWon: true, score: 34, moves: 2 };
  await open("sample.html", {
    stored: { [FIRST_KEY]: JSON.stringify({ unfinished: [3], record }) },
  });
  await press("Puzzles");
  assert.equal(await text("#pack-done"), "1 of 2 done");
  await click(".card");
  assert.deepEqual([await drawnCells(), await text("#award")], [AFTER_BLUE, "✓ Solved"]);
});

test("finishing a pack is celebrated, whichever puzzle comes last", async () => {
  await open("sample.html");
  await press("Next");
  await play("1,0 0,1");
  assert.doesNotMatch(await status(), /finished them all/);
  await press("Puzzles");
  await click(".card");
  await play("1,0 2,2");
  assert.match(await status(), /Solved.*You have finished them all!/s);
  await press("Next");
  assert.ok(await isListOpen());
});

test("a loss names the move that lost, and a hint leads back before it", async () => {
  await open("night-rescue.html");
  await play("3,4 1,3 4,4 4,3 2,5");
  assert.match(await status(), /^No win since move 2 /);
  await press("Hint", "Hint", "Hint");
  assert.match(await status(), /^A win is still within reach/);
  assert.match(await text("#facts"), /5 moves left/);
});

test("a hint says when no star is within reach", async () => {
  await open("first-lesson.html");
  await play("0,0");
  await press("Hint");
  assert.match(await status(), /^A score of 97 is out of reach/);
});

test("a hint claims nothing on a board that is too large to search", async () => {
  await open("open-sea.html");
  await press("Hint");
  assert.match(await status(), /no hint here/);
});

test("the page plays on where storage and the clipboard are forbidden", async () => {
  await open("sample.html", { strict: true });
  await play("1,0 2,2");
  await press("Copy my result");
  assert.match(
    (await find("textarea").getAttribute("value")) ?? "",
    /I won in 2 moves.*\nshark:z1/,
  );
});

test("titles, authors and notes stay text", async () => {
  await open("sample.html");
  assert.equal(await driver.getTitle(), "</title><b>Bold</b> &amp; co");
  await press("Puzzles");
  const shown = (await text("#game")) + (await text("#list"));
  for (const words of [
    "<img src=x onerror=alert(1)>",
    "</script><!-- { $name } 상어",
    "<i>First</i>",
    "<u>Ann</u>",
    "</script><script>alert(1)</script>",
  ]) {
    assert.ok(shown.includes(words), words);
  }
});

test("without a script, the page shows its title, its first board and what to do", async () => {
  await open("sample.html", { size: [320, 568], noScript: true });
  await driver.switchTo().defaultContent();
  const seen = await inPage(() => {
    const page = frames[0].document;
    const widths = Array.from(
      page.querySelectorAll("use"),
      (it) => it.getBoundingClientRect().width,
    );
    return {
      words: page.querySelector("#poster")?.textContent ?? "",
      cells: widths.filter((width) => width > 80).length,
    };
  });
  assert.match(seen.words, /^\s*<\/title><b>Bold.*Clear the board.*ask the sender for a link/s);
  assert.equal(seen.cells, 9);
  await photograph("no-script");
});

/** Runs in the page, and names each part that is hidden, cut off, or covered by another. */
function misfits() {
  const parts = [
    "#board",
    "#preview",
    "#bubble",
    "#idle",
    "#facts",
    "#undo",
    "#restart",
    "#hint",
    "#next",
  ];
  return parts.filter((selector) => {
    const part = /** @type {HTMLElement} */ (document.querySelector(selector));
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const corners = [left + 9, right - 9].flatMap((x) =>
      [top + 9, bottom - 9].map((y) => document.elementFromPoint(x, y)),
    );
    const overflows =
      part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
    return !part.hidden && (overflows || !corners.every((corner) => part.contains(corner)));
  });
}

const SIZES = [
  [320, 568],
  [568, 320],
  [600, 400],
  [390, 720],
  [640, 660],
  [900, 600],
  [1280, 720],
];
for (const size of SIZES) {
  test(`all is in view at ${size.join("×")}, from the first visit on`, async () => {
    for (const language of ["ko", "en"]) {
      await open("wordy.html", { size, language, finger: size[0] < 600 });
      assert.deepEqual(await inPage(misfits), [], language);
    }
    await tap(cell(3, 4));
    await inPage(twoFrames);
    await photograph(size.join("x"));
    await open("open-sea.html", { size });
    assert.deepEqual(await inPage(misfits), []);
    const { width } = await find(cell(0, 0)).getRect();
    assert.ok(width >= (size[0] > size[1] ? 13 : 11), `the cells of a 20×20 board are ${width} px`);
  });
}
