/** The standings as a file for a spreadsheet. A plain link would not carry the token. */

import { ApiError } from "../../api/http";
import { tokenFor } from "../../table/memory";
import { language } from "../../ui/i18n";

/** Rejects with an ApiError. */
export async function downloadStandings(code: string, rules: string) {
  const decimalComma = (0.5).toLocaleString(language()).includes(",");
  const query = `rules=${rules}&decimal_comma=${decimalComma}`;
  const file = await fetchFile(`/api/v1/tables/${code}/standings.csv?${query}`, tokenFor(code));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `${rules}-standings.csv` }).click();
  // Safari reads the file only once the reader has confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As bytes: read as text, it would lose the byte order mark by which Excel knows UTF-8. */
async function fetchFile(address: string, token?: string) {
  try {
    const response = await fetch(address, { headers: { Authorization: `Bearer ${token}` } });
    if (response.ok) return await response.blob();
    const refusal = await response.json().catch(() => ({}));
    throw new ApiError({ code: "unexpected", ...refusal, status: response.status });
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError({ code: "offline" });
  }
}
