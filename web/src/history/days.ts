/** The days whose game this device has finished, for the streak. */

import { stored } from "../ui/storage";

const played = stored<string[]>("days", 1, []);

export const carriedDays = {
  read: (): unknown => played.read(),
  merge(claimed: unknown) {
    if (Array.isArray(claimed)) played.write([...new Set([...played.read(), ...claimed])]);
  },
};
