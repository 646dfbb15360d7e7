/** A stand-in for Foundry's server, on loopback. A test steers it with one JSON line at a time on stdin. */

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { Server } from "socket.io";
import { Database } from "./database.js";

const TYPES = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

let config;
let database;
let io;
/** All that each user's clients were sent. */
const received = {};
/** What to do to the next write of a kind: `fail` it, hold it `before` it is stored, or lose its `answer`. */
const faults = [];
const held = [];
const compressed = new Map();

function page() {
  const { prefix, module, moduleHost } = config;
  const manifest = JSON.parse(readFileSync(join(module, "module.json"), "utf8"));
  const base = `${moduleHost ? `http://${moduleHost}:${http.address().port}` : ""}${prefix}modules/${manifest.id}/`;
  const others = config.others.map(({ folder, ...other }) => ({ ...other, base: `others/${other.id}/` }));
  const setUp = { generation: config.generation, prefix, manifest, base, others };
  const load = ({ base, styles = [], scripts = [], esmodules = [], layer = "modules" }) =>
    [
      ...styles.map((style) => `<style>@import "${base}${style.src ?? style}" layer(${layer});</style>`),
      ...scripts.map((src) => `<script src="${base}${src}"></script>`),
      ...esmodules.map((src) => `<script type="module" src="${base}${src}"></script>`),
    ].join("");
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Foundry stand-in</title>
    <link rel="icon" href="data:,"><link rel="stylesheet" href="stand-in/client/foundry.css">
    <script>window.standIn = ${JSON.stringify(setUp)}</script>
    <script src="socket.io/socket.io.min.js"></script>
    <script type="module" src="stand-in/client/main.js"></script>
    ${[...others, { ...manifest, base }].map(load).join("")}<body>`;
}

/** As Express serves static files: revalidated, and compressed by type. */
function sendFile(request, response, file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return response.writeHead(404).end();
  const etag = `"${stats.size}-${stats.mtimeMs}"`;
  const type = TYPES[extname(file)];
  const headers = { "content-type": type ?? "application/octet-stream", "cache-control": "no-cache", etag };
  if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
  if (!type) return response.writeHead(200, headers).end(readFileSync(file));
  if (!compressed.has(file + etag)) compressed.set(file + etag, gzipSync(readFileSync(file)));
  return response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(compressed.get(file + etag));
}

const http = createServer((request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const [folder, ...rest] = pathname.startsWith(config.prefix)
    ? pathname.slice(config.prefix.length).split("/")
    : [];
  response.setHeader("access-control-allow-origin", "*");
  if (folder === "game") response.writeHead(200, { "content-type": "text/html" }).end(page());
  else if (folder === "stand-in") sendFile(request, response, join(import.meta.dirname, ...rest));
  else if (folder === "modules") sendFile(request, response, join(config.module, ...rest.slice(1)));
  else if (folder === "others") {
    const other = config.others.find(({ id }) => id === rest[0]);
    sendFile(request, response, join(other?.folder ?? config.module, ...rest.slice(1)));
  } else response.writeHead(404).end();
});

const socketsOf = (userId) => [...io.sockets.values()].filter((socket) => socket.data.user === userId);

function record(socket, ...message) {
  if (database.user(socket.data.user).role >= 3) return;
  received[socket.data.user] ??= [];
  received[socket.data.user].push(JSON.stringify(message));
}

function modify(socket, request, answer) {
  const kind = request.pack && request.action !== "get" ? "pack" : request.type;
  const index = faults.findIndex((fault) => fault.kind === kind);
  const [fault] = index < 0 ? [] : faults.splice(index, 1);
  if (fault?.how === "fail") return answer({ error: "No space left on device" });
  if (fault?.how === "before") return held.push(() => modify(socket, request, answer));
  try {
    const result = database[request.action](request, socket.data.user);
    const change = { ...request, data: result, userId: socket.data.user };
    for (const other of request.action === "get" ? [] : io.sockets.values()) {
      const told = other !== socket && database.changeFor(other.data.user, change);
      if (told) other.emit("modified", told);
    }
    record(socket, change);
    return fault?.how === "answer" ? held.push(() => answer(change)) : answer(change);
  } catch (error) {
    return answer({ error: error.message });
  }
}

/** `recipients` is only confirmed on v14, so v13 is given the worst case: everyone else gets the message. */
function relay(socket, event, data, options) {
  if (config.generation < 14 || !options?.recipients)
    return socket.broadcast.emit(event, data, socket.data.user);
  return options.recipients.flatMap(socketsOf).map((other) => other.emit(event, data, socket.data.user));
}

function connect(socket) {
  const { user } = socket.handshake.query;
  const { id, socket: allowed } = JSON.parse(readFileSync(join(config.module, "module.json"), "utf8"));
  socket.data.user = user;
  socket.onAnyOutgoing((...message) => record(socket, ...message));
  socket.on("world", (answer) => {
    const world = {
      ...database.forClient(user),
      active: [...io.sockets.values()].map(({ data }) => data.user),
      viewing: [...io.sockets.values()].map(({ data }) => [data.user, data.scene ?? null]),
    };
    record(socket, world);
    answer(world);
  });
  socket.on("modify", (request, answer) => modify(socket, request, answer));
  if (allowed) socket.on(`module.${id}`, (data, options) => relay(socket, `module.${id}`, data, options));
  socket.on("viewing", (scene) => {
    socket.data.scene = scene;
    socket.broadcast.emit("viewing", user, scene);
  });
  socket.broadcast.emit("activity", user, true);
  socket.on("disconnect", () => socketsOf(user).length || io.emit("activity", user, false));
}

const ORDERS = {
  async start(options) {
    config = options;
    database = new Database(options.world);
    io = new Server(http, { path: `${config.prefix}socket.io`, maxHttpBufferSize: 1e8 }).on(
      "connection",
      connect,
    );
    await new Promise((listening) => http.listen(0, "127.0.0.1", listening));
    return http.address().port;
  },
  world: () => database.world,
  received: ({ user }) => received[user] ?? [],
  fault: (fault) => faults.push(fault),
  held: () => held.length,
  release() {
    for (const go of held.splice(0)) go();
  },
  lose() {
    held.length = 0;
    faults.length = 0;
  },
  cut({ user }) {
    for (const socket of socketsOf(user)) socket.conn.close();
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { order, ...options } = JSON.parse(line);
  process.stdout.write(`${JSON.stringify((await ORDERS[order](options)) ?? null)}\n`);
}
process.exit();
