// Writes links and the first release's stored values, for rounds too long or too odd to play.
import { crc32, deflateRawSync } from "node:zlib";

export function varint(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
}

const bytes = (list) => Buffer.concat([Buffer.from(varint(list.length)), Buffer.from(list)]);
const text = (string) => bytes(Buffer.from(string));
const zigzag = (number) => varint(number < 0 ? -2 * number - 1 : 2 * number);
const numbers = (list) => Buffer.from([varint(list.length), list.map(zigzag)].flat(2));

function envelope(tag, ...fields) {
  const body = Buffer.concat(fields.map((field) => Buffer.from(field))).toString("base64url");
  return `${tag}1-${body.length}-${body}${crc32(body).toString(16).padStart(8, "0")}`;
}

/** A round of Breakout in which the paddle makes `moves`, and the ball is never launched. */
export function breakoutCode(moves, options = "mode=classic", attachment = []) {
  const body = Buffer.concat([bytes(attachment), numbers(moves), numbers(moves.map(() => 0))]);
  const [rules, seed] = [[1], [1]];
  const steps = varint(moves.length);
  return envelope(
    "r",
    text("breakout"),
    rules,
    text(options),
    seed,
    steps,
    bytes(deflateRawSync(body)),
  );
}

export function unfinishedRound(code) {
  const [player, noRival] = [[0], [0]];
  return envelope("round", text(code), player, text(""), noRival);
}
