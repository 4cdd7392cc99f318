/** Everything at a table that is not the game itself. */

import type { ComponentChildren } from "preact";
import { t as coach } from "../../coach/texts";
import { Form } from "../../site/form";
import { LanguageSwitch } from "../../site/shell";
import { t as common } from "../../site/texts";
import { LONGEST_PASSWORD } from "../../table/entering";
import type { TableStore } from "../../table/store";
import { Button, Field, Toggle } from "../../ui/controls";
import { ask, Dialog, openDialog } from "../../ui/dialog";
import { Icon, type IconName } from "../../ui/icon";
import { toast } from "../../ui/toast";
import { AdviceLevels } from "./advice-levels";
import { openExplanation } from "./advice-panel";
import { dicePromiseLabel, openDicePromise } from "./after-game";
import { openAims } from "./aim-choice";
import { t as aimTexts } from "./aim-texts";
import { Invite } from "./invite";
import { Options } from "./options";
import { People } from "./people";
import { openRules } from "./rules-panel";
import type { Sitting } from "./sitting";
import { chime, soundOn } from "./sound";
import { tableTitle } from "./table-title";
import { t } from "./texts";

type Item = [icon: IconName, label: string, action: () => unknown];

export function openMenu(sitting: Sitting) {
  function switchSound(on: boolean) {
    soundOn.write(on);
    chime();
  }
  openDialog((close) => (
    <Dialog title={tableTitle(sitting.table.view)}>
      <div class="menu">
        {itemsOf(sitting).map(([icon, label, action]) => (
          <button
            key={icon}
            type="button"
            class="list-row"
            onClick={() => {
              close();
              action();
            }}
          >
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </div>
      <Field inline label={t("sound")}>
        <Toggle value={soundOn.value} onChange={switchSound} />
      </Field>
      <Field inline label={common("language")}>
        <LanguageSwitch />
      </Field>
    </Dialog>
  ));
}

function itemsOf({ table, game, guard, aims }: Sitting) {
  const { view } = table;
  const { muting } = guard;
  const { player } = aims;
  const hasKeyboard = matchMedia("(hover: hover)").matches;
  const keys = hasKeyboard && table.gameView && game.value.part?.keys(table.gameView);
  const panel = (icon: IconName, title: string, content: ComponentChildren): Item => [
    icon,
    title,
    () => openDialog(() => <Dialog title={title}>{content}</Dialog>),
  ];
  const inWaitingRoomToo: Item[] = [
    panel("share", t("invite"), <Invite code={view.code} />),
    panel("people", t("players"), <People table={table} />),
    ["book", t("rules"), () => openRules(table)],
    panel("search", t("advice"), <AdviceLevels table={table} />),
    panel("sliders", t("options"), <Options table={table} />),
  ];
  const items: (Item | false | null | undefined)[] = [
    ...(view.phase === "waiting" ? [] : inWaitingRoomToo),
    ["info", coach("about"), () => openExplanation(table)],
    player && ["crown", aimTexts("menu"), () => openAims(table, aims, player)],
    muting && ["shield", muting.label, muting.toggle],
    ["die", dicePromiseLabel(), () => openDicePromise(table)],
    [
      "lock",
      t(view.you.has_password ? "password.change" : "password.set"),
      () => openPassword(table),
    ],
    keys && panel("keyboard", t("keys"), <Keys keys={keys} />),
    view.you.host && view.phase === "playing" && ["close", t("abandon"), () => abandon(table)],
    ["leave", t("leave"), () => leave(table)],
  ];
  return items.filter((item) => Array.isArray(item));
}

function openPassword(table: TableStore) {
  async function save(password: string) {
    await table.request({ command: "set_password", password });
    toast(t(table.view.you.has_password ? "password.saved" : "password.none"));
  }
  openDialog((close) => (
    <Dialog title={t("password.title")}>
      <Form onSubmit={(field) => save(field("password").value).then(close)}>
        <Field label={t("password")} hint={t("password.about", table.view.you)}>
          <input
            name="password"
            type="password"
            maxLength={LONGEST_PASSWORD}
            autocomplete="new-password"
            autofocus
          />
        </Field>
        <Button type="submit" look="primary">
          {t("password.save")}
        </Button>
      </Form>
    </Dialog>
  ));
}

function Keys({ keys }: { keys: string[][] }) {
  return (
    <dl class="keys">
      {keys.map(([key, use]) => [
        <dt>
          <kbd>{key}</kbd>
        </dt>,
        <dd>{use}</dd>,
      ])}
    </dl>
  );
}

async function abandon(table: TableStore) {
  const question = { title: t("abandon.ask"), body: t("abandon.about"), yes: t("abandon") };
  if (await ask({ ...question, danger: true })) table.command({ command: "abandon" });
}

async function leave(table: TableStore) {
  const { phase, role } = table.view;
  const body = t(phase === "playing" && role === "player" ? "leave.playing" : "leave.about");
  const question = { title: t("leave.ask"), body, yes: t("leave"), danger: true };
  if (await ask(question)) table.command({ command: "leave" });
}
