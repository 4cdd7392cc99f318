/** What a device is prompted to do only once at each table. */

import { stored } from "../ui/storage";

type Prompt = "password" | "notifications";

const MOST_REMEMBERED = 200;

const made = stored<string[]>("prompts", 1, []);

export function wasPrompted(prompt: Prompt, code: string) {
  return made.value.includes(`${prompt} ${code}`);
}

export function notePrompted(prompt: Prompt, code: string) {
  const [before, key] = [made.read(), `${prompt} ${code}`];
  if (!before.includes(key)) made.write([key, ...before].slice(0, MOST_REMEMBERED));
}
