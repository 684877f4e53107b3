// The rules of a move. A board is a string of cells, row by row, and a place is an index into it.

export const EMPTY = ".";
export const BLACK = "#";
export const RAINBOW = "*";
export const COLORS = [..."1234567"];

/**
 * @typedef {object} Group
 * @property {string} color
 * @property {number[]} places
 * @property {number} rainbows
 * @property {number} reference The place of its first colored block, which names the move.
 *
 * @typedef {object} Round
 * @property {string} before
 * @property {Group} group
 * @property {{cell: string, from: number, landed: number}[]} journeys
 *   Where each block that stays is before the move, and after the fall and the slide.
 * @property {string} after The board once it has turned.
 */

/** @param {string} cells */
export function sideOf(cells) {
  return Math.sqrt(cells.length);
}

/**
 * @param {number} place
 * @param {number} side
 */
export function rowAndColumn(place, side) {
  return [Math.floor(place / side), place % side];
}

/**
 * Where a row and a column of the rules lie on a picture that leaves out so many turns.
 * @param {number[]} at
 * @param {number} side
 * @param {number} turns
 * @returns {number[]}
 */
export function turnedBack([row, column], side, turns) {
  return turns === 0 ? [row, column] : turnedBack([column, side - 1 - row], side, turns - 1);
}

/**
 * The same for a place.
 * @param {number} place
 * @param {number} side
 * @param {number} turns
 */
export function shownPlace(place, side, turns) {
  const [row, column] = turnedBack(rowAndColumn(place, side), side, turns);
  return row * side + column;
}

/**
 * @param {string} cells
 * @param {string} kind
 */
export function countOf(cells, kind) {
  return cells.split(kind).length - 1;
}

/**
 * The group of the colored block at `start`, if it has one.
 * @param {string} cells
 * @param {number} start
 * @returns {Group?}
 */
export function groupAt(cells, start) {
  const color = cells[start];
  if (!COLORS.includes(color)) return null;
  const side = sideOf(cells);
  const found = new Set([start]);
  // The loop also visits the places that it adds.
  for (const place of found) {
    const neighbors = [place - side, place + side];
    if (place % side > 0) neighbors.push(place - 1);
    if (place % side < side - 1) neighbors.push(place + 1);
    for (const next of neighbors) {
      if (cells[next] === color || cells[next] === RAINBOW) found.add(next);
    }
  }
  if (found.size < 2) return null;
  const places = [...found].sort((a, b) => a - b);
  const colored = places.filter((place) => cells[place] === color);
  return { color, places, rainbows: places.length - colored.length, reference: colored[0] };
}

/**
 * Every group in Classic's order, which puts the largest first.
 * @param {string} cells
 */
export function groupsOf(cells) {
  const groups = [];
  const seen = new Set();
  for (let place = 0; place < cells.length; place++) {
    const group = seen.has(place) ? null : groupAt(cells, place);
    if (!group) continue;
    groups.push(group);
    for (const member of group.places) seen.add(member);
  }
  return groups.sort(
    (a, b) =>
      b.places.length - a.places.length || b.rainbows - a.rainbows || b.reference - a.reference,
  );
}

/**
 * Moves the blocks of `cells` as far as they go, and returns each block's new place by its old one.
 * @param {string[]} cells
 * @param {number} side
 * @param {(line: number, step: number) => number} placeAt The place so many steps from the wall.
 */
function settle(cells, side, placeAt) {
  /** @type {number[]} */
  const destinations = [];
  for (let line = 0; line < side; line++) {
    let free = 0;
    for (let step = 0; step < side; step++) {
      const from = placeAt(line, step);
      const cell = cells[from];
      if (cell === EMPTY) continue;
      if (cell === BLACK) free = step;
      destinations[from] = placeAt(line, free++);
      cells[from] = EMPTY;
      cells[destinations[from]] = cell;
    }
  }
  return destinations;
}

/**
 * Takes a group. A slide to the left and then a turn give the same board as a turn and then a fall.
 * @param {string} before
 * @param {Group} group
 * @returns {Round}
 */
export function playRound(before, group) {
  const side = sideOf(before);
  const cells = [...before];
  for (const place of group.places) cells[place] = EMPTY;
  const falls = settle(cells, side, (column, step) => (side - 1 - step) * side + column);
  const slides = settle(cells, side, (row, step) => row * side + step);
  const journeys = falls.flatMap((fallen, from) => ({
    cell: before[from],
    from,
    landed: slides[fallen],
  }));
  const turned = cells.map((_, place) => {
    const [row, column] = rowAndColumn(place, side);
    return cells[column * side + side - 1 - row];
  });
  return { before, group, journeys, after: turned.join("") };
}
