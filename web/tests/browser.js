// Starts the browser that `ENGINE` names, and serves it the pages that src/web/tests.rs has written.
// A page is shown in a frame, since that can have any size in every engine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";

/** @import {AddressInfo} from "node:net" */

export const ENGINE = process.env.ENGINE ?? "chromium";
export const FOLDER = new URL("../../target/web-tests/", import.meta.url);

const CHROMIUM_ARGUMENTS = ["--headless", "--disable-background-networking", "--no-first-run"];
// Chromium refuses to start as root with its sandbox on.
if (process.getuid?.() === 0) CHROMIUM_ARGUMENTS.push("--no-sandbox");

/** @type {Record<string, {command: string[], capabilities: object}>} */
const ENGINES = {
  chromium: {
    command: ["chromedriver"],
    capabilities: { browserName: "chrome", "goog:chromeOptions": { args: CHROMIUM_ARGUMENTS } },
  },
  firefox: {
    command: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: {
    command: ["xvfb-run", "-a", "-s", "-screen 0 1500x1200x24", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

/**
 * @typedef {object} Visit
 * @property {number[]} [size] The frame's width and height.
 * @property {string} [language]
 * @property {boolean} [moves] Whether the board is animated.
 * @property {boolean} [finger] Whether the device has no mouse.
 * @property {boolean} [strict] Whether storage and the clipboard are forbidden.
 * @property {boolean} [noScript]
 * @property {Record<string, string>} [stored] What an earlier visit left in the storage.
 */

/**
 * Runs in the page before its own script, and stands in for what WebDriver cannot set.
 * @param {Visit} visit
 */
function prepare({ language = "en-US", moves, finger, strict }) {
  const { dataset } = document.documentElement;
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => {
      dataset.faults = `${type} ${"message" in event ? event.message : ""}`;
    });
  }
  const match = matchMedia.bind(window);
  window.matchMedia = (query) => {
    const holds = query.includes("motion") ? !moves : finger;
    return match(holds ? "all" : "not all");
  };
  /** @param {string} text */
  const writeText = async (text) => {
    if (strict) throw new Error("forbidden");
    dataset.copied = text;
  };
  Object.defineProperty(navigator, "languages", { value: [language] });
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  if (strict) Object.defineProperty(window, "localStorage", { value: null });
}

const server = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
  let page = '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">';
  if (pathname.endsWith(".html")) {
    const script = `<script>(${prepare})(${searchParams.get("visit")})</script>`;
    page = readFileSync(new URL(`.${pathname}`, FOLDER), "utf8").replace("<title>", `${script}$&`);
  }
  response.setHeader("Content-Type", "text/html; charset=utf-8").end(page);
});

/** @param {import("node:http").Server} listener */
async function listen(listener) {
  await once(listener.listen(0, "127.0.0.1"), "listening");
  return /** @type {AddressInfo} */ (listener.address()).port;
}

/**
 * Waits until `holds`, for what a browser does in its own time.
 * @param {() => Promise<unknown>} holds
 */
export async function until(holds) {
  const deadline = Date.now() + 30_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`It never held that ${holds}`);
    await sleep(30);
  }
}

const home = `http://127.0.0.1:${await listen(server)}`;
const portFinder = createServer();
const driverPort = await listen(portFinder);
await once(portFinder.close(), "close");
const driverAddress = `http://127.0.0.1:${driverPort}`;
const [program, ...options] = [...ENGINES[ENGINE].command, `--port=${driverPort}`];
const driverProcess = spawn(program, options, { stdio: "ignore", detached: true });
process.on("exit", () => driverProcess.pid && process.kill(-driverProcess.pid));
driverProcess.unref();
await until(() => fetch(`${driverAddress}/status`).catch(() => false));

export const driver = await new Builder()
  .usingServer(driverAddress)
  .withCapabilities(ENGINES[ENGINE].capabilities)
  .build();
await driver.manage().window().setRect({ width: 1400, height: 1150 });
await driver.manage().setTimeouts({ script: 300_000 });

export async function closeBrowser() {
  await driver.quit();
  server.close();
  server.closeAllConnections();
}

/**
 * @param {string} file
 * @param {Visit} visit
 */
export function addressOf(file, visit = {}) {
  return `${home}/${file}?${new URLSearchParams({ visit: JSON.stringify(visit) })}`;
}

/**
 * Runs `action` in the page, and returns its result.
 * @template {unknown[]} Values
 * @template Result
 * @param {(...values: Values) => Result} action
 * @param {Values} values
 * @returns {Promise<Awaited<Result>>}
 */
export function inPage(action, ...values) {
  return driver.executeScript(`return (${action})(...arguments)`, ...values);
}

/**
 * Opens a page for the first time.
 * @param {string} file
 * @param {Visit} visit
 */
export async function open(file, visit = {}) {
  await driver.get(home);
  await inPage((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, visit.stored ?? {});
  await comeBack(file, visit);
}

/**
 * Opens a page with all that earlier visits have stored. Without a size, it has the whole window.
 * @param {string} file
 * @param {Visit} visit
 */
export async function comeBack(file, visit = {}) {
  const address = addressOf(file, visit);
  await driver.get(visit.size ? home : address);
  if (visit.size) {
    await inPage(addFrame, address, visit);
    await driver.switchTo().frame(0);
  }
  if (!visit.noScript) await inPage(twoFrames);
}

/**
 * @param {string} src
 * @param {Visit} visit
 */
function addFrame(src, { size: [width, height] = [], noScript }) {
  const frame = Object.assign(document.createElement("iframe"), { src, width, height });
  frame.style.border = "0";
  if (noScript) frame.setAttribute("sandbox", "allow-same-origin");
  document.body.append(frame);
  return new Promise((done) => frame.addEventListener("load", () => done(null)));
}

/** Runs in the page, and gives it the time to measure and paint itself. */
export function twoFrames() {
  return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}

/**
 * Leaves a picture of the window in the folder, for people to look at.
 * @param {string} name
 */
export async function photograph(name) {
  await driver.switchTo().defaultContent();
  const picture = await driver.takeScreenshot();
  writeFileSync(new URL(`${name}-${ENGINE}.png`, FOLDER), picture, "base64");
}
