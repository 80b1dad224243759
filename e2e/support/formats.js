// Writes links, stored values and backups, for rounds too long or too odd to play.
import { crc32, deflateRawSync } from "node:zlib";

export function varint(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
}

const bytes = (list) => Buffer.concat([Buffer.from(varint(list.length)), Buffer.from(list)]);
const text = (string) => bytes(Buffer.from(string));
const zigzag = (number) => varint(number < 0 ? -2 * number - 1 : 2 * number);
const numbers = (list) => Buffer.from([varint(list.length), list.flatMap(zigzag)].flat());

function envelope(tag, ...fields) {
  const body = Buffer.concat(fields.map((field) => Buffer.from(field))).toString("base64url");
  return `${tag}-${body.length}-${body}${crc32(body).toString(16).padStart(8, "0")}`;
}

/** A round under rules 1 and seed 1, in which nothing is done but the first seat's `moves`. */
function replayCode(game, options, moves, attachment = []) {
  const body = Buffer.concat([bytes(attachment), numbers(moves), numbers(moves.map(() => 0))]);
  const [rules, seed] = [[1], [1]];
  const steps = varint(moves.length);
  return envelope("r1", text(game), rules, text(options), seed, steps, bytes(deflateRawSync(body)));
}

/** A round of Breakout in which the paddle makes `moves`, and the ball is never launched. */
export function breakoutCode(moves, options = "mode=classic", attachment = []) {
  return replayCode("breakout", options, moves, attachment);
}

/** A snake that circles in a row of its own, beside 800 foods that flee from it. */
export function crowdCode(steps) {
  const rows = (symbol, count) => `${symbol.repeat(40)}\n`.repeat(count);
  const board = rows("#", 1) + rows("*", 20) + rows(".", 1) + rows("#", 1) + "oo@".padEnd(40, ".");
  const design = envelope("level1", deflateRawSync(`\ntwists=flee\n${board}`));
  return replayCode("snake", `mode=made&pace=steady&design=${design}`, Array(steps).fill(0));
}

/** The stored value of a record of 10 points on that day. */
export function storedReplay(day, code) {
  const [score, noTiebreak, noRound] = [[10], [0], [0]];
  return `${envelope("record1", score, noTiebreak, varint(day), noRound)} ${code}`;
}

/** `items` has the stored values by their keys. */
export function backupOf(items) {
  const entries = Object.entries(items);
  return envelope("backup2", varint(entries.length), ...entries.flat().map(text));
}

export function unfinishedRound(code) {
  const [player, noRival] = [[0], [0]];
  return envelope("round1", text(code), player, text(""), noRival);
}

/** A result link of a cup, as the player with another `id` would send it. */
export function resultAs(link, id) {
  const [, path, length, rest] = link.match(/^(.*#\/result\/)entry1-(\d+)-(.*)$/);
  const body = Buffer.from(rest.slice(0, Number(length)), "base64url");
  const afterVarint = (at) => body.findIndex((byte, index) => index >= at && byte < 128) + 1;
  // The cup's id, a byte that says that the cup follows, and the cup with its length.
  const cup = afterVarint(0) + 1;
  const cupLength = [...body.subarray(cup, afterVarint(cup))].reduceRight(
    (sum, byte) => sum * 128 + (byte % 128),
    0,
  );
  const entry = afterVarint(cup) + cupLength;
  return (
    path +
    envelope("entry1", body.subarray(0, entry), varint(id), body.subarray(afterVarint(entry)))
  );
}
