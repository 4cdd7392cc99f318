/** /move: takes a player's seats from one device to another. */

export async function open() {
  return () => null;
}
