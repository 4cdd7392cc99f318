/** /analysis: every move's value, for those who play with real dice. The position is in the link. */

import "./analysis.css";
import { loadCatalogue } from "../../games/catalogue";
import { partsOf } from "../../house-rules/link";
import type { Visit } from "../../site/router";
import { openSheet } from "./sheet-analysis";
import { openTenThousand } from "./ten-thousand-analysis";

export async function open(visit: Visit) {
  const catalogue = await loadCatalogue();
  const sheets = catalogue.filter(({ family }) => family === "sheet");
  const races = catalogue.filter(({ family }) => family === "ten-thousand");
  const wanted = partsOf(visit.query).get("rules")?.toLowerCase();
  const race = races.find(({ name }) => name === wanted);
  const offered = [...sheets, ...races];
  return race ? openTenThousand(visit, race, offered) : openSheet(visit, offered);
}
