// A slow connection, made at the server: the browser's own throttling leaves out the service worker.
import { setTimeout as delay } from "node:timers/promises";

const PACKET = 8192;

/** Returns a function that sends a body. All bodies share the one rate. */
export function slowLink({ megabits, latency }) {
  let freeAt = 0;
  return async (response, body) => {
    await delay(latency);
    let sentAt = performance.now();
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      sentAt = freeAt = Math.max(freeAt, sentAt) + (packet.length * 8) / (megabits * 1000);
      await delay(Math.max(0, sentAt - performance.now()));
      response.write(packet);
    }
    response.end();
  };
}
