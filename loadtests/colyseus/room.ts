import { type Client, Room } from "@colyseus/core";
import { newTable, PLAYERS, roll, score, start } from "./referee.js";
import type { Table } from "./state.js";

// With no patch rate at all, Colyseus would tick each room's clock 60 times a second.
const RARELY_MILLISECONDS = 60_000;

export class YatzyRoom extends Room<{ state: Table }> {
  maxClients = PLAYERS;
  state = newTable();
  messages = {
    start: (client: Client) => this.play(client, () => start(this.state)),
    roll: (client: Client, held: unknown) => this.play(client, () => roll(this.state, held)),
    score: (client: Client, box: unknown) => this.play(client, () => score(this.state, box)),
  };

  private seats: string[] = [];
  private patchesAtOnce = false;

  onCreate(options: { patchesAtOnce: boolean }) {
    this.patchesAtOnce = options.patchesAtOnce;
    if (this.patchesAtOnce) this.patchRate = RARELY_MILLISECONDS;
  }

  onJoin(client: Client) {
    this.seats.push(client.sessionId);
  }

  private play(client: Client, move: () => boolean) {
    const mayMove =
      this.seats.length >= PLAYERS && this.seats[this.state.turn] === client.sessionId;
    if (!mayMove || !move()) {
      client.send("refused");
      return;
    }
    this.state.version++;
    if (this.patchesAtOnce) this.broadcastPatch();
  }
}
