/** Choosing what level 4 plays for: the button in the advice panel, and its dialog. */

import { ApiError } from "../../api/http";
import type { Player } from "../../api/types";
import { Form } from "../../site/form";
import type { TableStore } from "../../table/store";
import { Button, Field, ListText } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/dialog";
import { formatNumber, readWhole } from "../../ui/format";
import { Icon, type IconName } from "../../ui/icon";
import { t } from "./aim-texts";
import { type Aims, type Choice, HIGHEST_TARGET, isTarget } from "./aims";

export function AimButton(props: { table: TableStore; aims: Aims; player: Player }) {
  const { table, aims, player } = props;
  const { aim, target } = aims.aimingOf(player);
  const shown = target ? String(target) : t(aim === "win" ? "win.short" : "points.short");
  return (
    <button
      type="button"
      class="icon-button aim-button"
      data-key="aim"
      aria-haspopup="dialog"
      onClick={() => openAims(table, aims, player)}
    >
      <small>{t("aim")}</small> <strong>{shown}</strong>
    </button>
  );
}

export function openAims(table: TableStore, aims: Aims, player: Player) {
  const isShared = table.view.you.seats.length > 1;
  openDialog((close) => {
    const chosen = aims.choiceOf(player);
    const { best } = aims;

    function choose(choice: Choice) {
      aims.choose(player, choice);
      close();
    }
    async function chooseTotal(input: HTMLInputElement) {
      const target = readWhole(input.value);
      if (isTarget(target)) return choose({ aim: "target", target });
      input.focus();
      throw new ApiError({ code: "bad_target", details: { most: HIGHEST_TARGET } });
    }
    const row = (aim: "points" | "win" | "best", icon: IconName, title: string, hint: string) => (
      <button
        type="button"
        class="list-row"
        data-key={`aim-${aim}`}
        aria-current={chosen.aim === aim}
        onClick={() => choose({ aim })}
      >
        <Icon name={icon} />
        <ListText title={title} hint={hint} />
        {chosen.aim === aim && <Icon name="check" />}
      </button>
    );

    return (
      <Dialog title={isShared ? t("title.for", player) : t("title")}>
        <div class="list aims">
          {row("points", "chart", t("points"), t("points.about"))}
          {aims.hasOpponents && row("win", "crown", t("win"), t("win.about"))}
          {best !== null &&
            row("best", "crown", t("best"), t("best.about", { target: formatNumber(best + 1) }))}
        </div>
        <Form class="aim-total" errors={t} onSubmit={(field) => chooseTotal(field("target"))}>
          <Field label={t("target")} hint={t("target.about")}>
            <input
              name="target"
              inputMode="numeric"
              enterKeyHint="done"
              autocomplete="off"
              defaultValue={chosen.aim === "target" ? String(chosen.target) : ""}
            />
          </Field>
          <Button type="submit">{t("target.choose")}</Button>
        </Form>
      </Dialog>
    );
  });
}
