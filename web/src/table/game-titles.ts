import { stored } from "../ui/storage";

/** By rule set, as a table last showed them. The offline page has no catalogue to ask. */
export const gameTitles = stored<Record<string, string>>("game-titles", 1, {});
