// A game as a code, which the program opens as a challenge. docs/formats.md specifies codes.

/** @import {Puzzle} from "./page.js" */
import { rowAndColumn, sideOf } from "./rules.js";

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const CHECKSUM_DIGITS = 7;

/**
 * Each digit holds four bits, lowest first, and its fifth bit says that more follow.
 * @param {number} number
 * @returns {string}
 */
function numberDigits(number) {
  return number < 16 ? ALPHABET[number] : ALPHABET[16 + (number % 16)] + numberDigits(number >> 4);
}

/**
 * The CRC-32 of `digits`, lowest bits first.
 * @param {string} digits
 */
function checksum(digits) {
  let sum = ~0;
  for (const digit of digits) {
    sum ^= digit.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  const places = Array.from({ length: CHECKSUM_DIGITS }, (_, place) => (~sum >>> (5 * place)) % 32);
  return places.map((value) => ALPHABET[value]).join("");
}

/**
 * @param {Puzzle} puzzle
 * @param {number[]} [moves] Without them, the code holds only the puzzle.
 */
export function challengeCode(puzzle, moves) {
  if (!moves) return `shark:${puzzle.digits}${checksum(puzzle.digits)}`;
  const coordinates = moves.flatMap((place) => rowAndColumn(place, sideOf(puzzle.cells)));
  const line = coordinates.map((value) => ALPHABET[value]).join("");
  // The field `p` holds the number of moves, the moves, and how many of them are played.
  const count = numberDigits(moves.length);
  const digits = `${puzzle.digits}p${count}${line}${count}`;
  return `shark:${digits}${checksum(digits)}`;
}
