/** Carries along what the device keeps under a name, when one of its players gets another. */

import { ownName } from "../../table/memory";
import { seated } from "../../table/places";
import type { TableStore } from "../../table/store";
import { stored } from "../../ui/storage";
import { copyAims } from "./aims";
import { moveMuting } from "./guard";

type Known = { code: string; member: number; names: string[] };

const MOST_TABLES = 100;

/** The log would not do: a name may be changed on another device while this one is away. */
const known = stored<Known[]>("own-names", 1, []);

export function followRenamings(table: TableStore) {
  const { code } = table;
  table.follow(({ view }) => {
    const { member, name: own } = view.you;
    const guests = seated(view).filter((seat) => seat.member === member && seat.name !== own);
    const names = [own, ...guests.map(({ name }) => name)];
    const isThis = (each?: Known) => each?.code === code && each.member === member;
    const before = known.read().find(isThis)?.names ?? [];
    if (JSON.stringify(before) === JSON.stringify(names)) return;
    const others = known.read().filter((each) => !isThis(each));
    known.write([{ code, member, names }, ...others].slice(0, MOST_TABLES));

    for (const [place, name] of names.entries()) {
      const oldName = before[place];
      // Otherwise someone has come or gone, and the rest have only changed places.
      const isRenamed = oldName && !names.includes(oldName) && !before.includes(name);
      if (!isRenamed) continue;
      copyAims(oldName, name);
      moveMuting(code, oldName, name);
      if (name === own && ownName.read() === oldName) ownName.write(name);
    }
  });
}
