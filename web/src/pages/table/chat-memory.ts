/** What the device keeps of a table's chat, for one member. */

import { stored } from "../../ui/storage";

export type Unsent = {
  /** A repeat with it adds no line. */
  id: string;
  text: string;
  /** It can only become a line with a higher number than this. */
  after: number;
};
type Kept = {
  code: string;
  member: number;
  isMuted: boolean;
  /** The number of the last line that has been read. Absent until the lines are first fetched. */
  read?: number;
  unsent: Unsent[];
};

const MOST_CHATS = 60;

const chats = stored<Kept[]>("chats", 1, []);

export class ChatMemory {
  constructor(
    private readonly code: string,
    private readonly member: number,
  ) {}

  /** It reads a signal. */
  get kept(): Kept {
    const { code, member } = this;
    return { code, member, isMuted: false, unsent: [], ...chats.value.find(this.#isOwn) };
  }

  keep(changes: Partial<Kept>) {
    const others = chats.read().filter((each) => !this.#isOwn(each));
    // Every table that is visited is noted, and quick games must not push out a real chat.
    others.sort((one, other) => Number(isBlank(one)) - Number(isBlank(other)));
    chats.write([{ ...this.kept, ...changes }, ...others].slice(0, MOST_CHATS));
  }

  #isOwn = (each?: Kept) => each?.code === this.code && each.member === this.member;
}

function isBlank(kept?: Kept) {
  return !kept?.read && !kept?.isMuted && !kept?.unsent?.length;
}
