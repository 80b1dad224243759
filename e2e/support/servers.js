// A WebTorrent tracker and a TURN relay on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { expect } from "@playwright/test";
import Tracker from "bittorrent-tracker/server";

const HOST = "127.0.0.1";
const RELAY_PORT = 3478;

/** Nothing listens there. */
export const DEAD_TRACKER = `ws://${HOST}:1080`;

/** `sockets` has every connection that it has had, and `heard` the text of every message. */
export async function startTracker() {
  const server = new Tracker({ udp: false, http: false, ws: true, stats: false });
  const tracker = { heard: [], sockets: [] };
  server.ws.on("connection", (socket) => {
    tracker.sockets.push(socket);
    socket.on("message", (message) => tracker.heard.push(String(message)));
  });
  await new Promise((listening) => server.listen(0, HOST, listening));
  tracker.url = `ws://${HOST}:${server.ws.address().port}`;
  tracker.dropAll = () => tracker.sockets.forEach((socket) => socket.terminate());
  tracker.close = () => {
    tracker.dropAll();
    server.close();
  };
  return tracker;
}

export async function startRelay() {
  const options = `-n --listening-ip ${HOST} --relay-ip ${HOST} --listening-port ${RELAY_PORT}
    --allow-loopback-peers --lt-cred-mech --user player:password --realm tricade --no-tls --no-dtls
    --no-cli --userdb :memory: --log-file stdout --pidfile /dev/null`;
  const server = spawn("turnserver", options.split(/\s+/), { stdio: "ignore" });
  await expect(async () => {
    const socket = connect(RELAY_PORT, HOST);
    await once(socket, "connect");
    socket.destroy();
  }).toPass();
  return {
    iceServer: { urls: `turn:${HOST}:${RELAY_PORT}`, username: "player", credential: "password" },
    close: () => server.kill() && once(server, "exit"),
  };
}
