// What Colyseus keeps in step on every screen. colyseus_wire.py lists the same fields in order.

import { type SchemaType, schema, t } from "@colyseus/schema";

export const Sheet = schema({ boxes: t.array("int8"), total: t.uint16() }, "Sheet");
export type Sheet = SchemaType<typeof Sheet>;

export const Table = schema(
  {
    version: t.uint32(),
    playing: t.boolean(),
    turn: t.uint8(),
    rolls: t.uint8(),
    dice: t.array("uint8"),
    sheets: t.array(Sheet),
  },
  "Table",
);
export type Table = SchemaType<typeof Table>;
