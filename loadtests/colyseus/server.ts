// node dist/server.js PORT at-once|default

import { defineRoom, defineServer } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { YatzyRoom } from "./room.js";

const [port, patching] = process.argv.slice(2);

const server = defineServer({
  rooms: { yatzy: defineRoom(YatzyRoom, { patchesAtOnce: patching === "at-once" }) },
  transport: new WebSocketTransport(),
  greet: false,
});
await server.listen(Number(port), "127.0.0.1");
console.log("ready");
