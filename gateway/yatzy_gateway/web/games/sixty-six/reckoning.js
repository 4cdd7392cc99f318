/** The paper that covers the table between deals and after the last, and the score sheet. */

import { api } from "../../core/api.js";
import { openDialog } from "../../core/dialog.js";
import { h } from "../../core/dom.js";
import { errorText } from "../../core/errors.js";
import { toast } from "../../core/toast.js";
import { t } from "./board-texts.js";
import { openReplay } from "./replay.js";
import { scoreSheet, settlementReport } from "./settlement.js";

/** @import { Table } from "../../table/interface.js" */
/** @import { FinishedDeal, Game } from "./interface.js" */

/** @param {Table} table */
export function createReckoning(table) {
  /** The view holds the last deal alone; the others come from the finished game's record. */
  /** @type {FinishedDeal[] | undefined} */
  let reviewed;
  const names = () => table.view.players.map((player) => player.name);
  const game = () => /** @type {Game} */ (table.view.game);

  /** @param {number} number */
  async function replayEarlier(number) {
    try {
      reviewed ??= (await api("/review", { body: await table.api("/record") })).deals;
      if (reviewed) openReplay(reviewed[number - 1], names());
    } catch (error) {
      toast(errorText(error), "error");
    }
  }

  /** @param {number} number */
  function opener(number) {
    const { last_deal: last, deal: inPlay } = game();
    if (last?.number === number) return () => openReplay(last, names());
    return inPlay ? null : () => replayEarlier(number);
  }

  return {
    openScoreSheet() {
      const note = game().rows.length > 1 && h("p", { class: "hint" }, t("earlier_deals"));
      openDialog(t("score_sheet"), [scoreSheet(game(), names(), opener), note]);
    },

    /** @param {(() => void) | null} next null when no deal follows */
    draw(next) {
      const { last_deal: last } = game();
      const replay = {
        class: "button",
        "data-key": "replay",
        onclick: last && opener(last.number),
      };
      return [
        last && settlementReport(last, names()),
        last &&
          h(
            "div",
            { class: "call-row" },
            h("button", replay, t("replay")),
            next &&
              h(
                "button",
                { class: "button primary", "data-key": "next", onclick: next },
                t("next_deal"),
              ),
          ),
        !next && scoreSheet(game(), names(), opener),
      ];
    },
  };
}
