// A cup of five boards, with the results of nine players.
import { readFileSync } from "node:fs";
import { resultAs } from "./formats.js";

const lines = readFileSync("tests/fixtures/cup-v1.txt", "utf8").trim().split("\n");
export const [CUP, ...RESULTS] = lines.slice(0, -1);

/** A chat in which this many players have sent their results. */
export function chatOf(players) {
  const message = (id) =>
    `[09:14, 31/12/2026] Player: My results: https://example.test/${resultAs(RESULTS[id % RESULTS.length], id)}`;
  return Array.from({ length: players }, (_, id) => message(id)).join("\n");
}

export function paste(page, text) {
  return page.locator("[data-cup-paste]").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
