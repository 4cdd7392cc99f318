/** Who may watch without a seat. */

import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import type { TableStore } from "../../table/store";
import { Field, Select } from "../../ui/controls";
import { ask } from "../../ui/dialog";
import { formatList } from "../../ui/format";
import { t } from "./watching-texts";

const WATCHERS = ["anyone", "listed", "no_one"] as const;

export function Watching({ table }: { table: TableStore }) {
  const { watch, you, spectators, closed } = table.view;
  const guests = spectators.map(({ name }) => name).filter((name) => name !== you.name);
  const [typed, setTyped] = useState<string | null>(null);

  async function change({ who, names }: Api["Watching"]) {
    const listed = who === "listed" ? names.map((name) => name.toLowerCase()) : [];
    const leaving = guests.filter(
      (name) => who !== "anyone" && !listed.includes(name.toLowerCase()),
    );
    const question = {
      title: t("remove.ask", { names: formatList(leaving) }),
      body: t("remove.about", { count: leaving.length }),
      yes: t("remove"),
      danger: true,
    };
    if (leaving.length === 0 || (await ask(question))) {
      await table.command({ command: "set_watching", who, names });
    }
  }

  async function sendNames(text: string) {
    const names = text.split(/[,;]/).map((name) => name.trim());
    await change({ who: "listed", names: names.filter(Boolean) });
    setTyped((latest) => (latest === text ? null : latest));
  }

  return (
    <>
      <Field label={t("watch")} hint={closed ? undefined : t("watch.about")}>
        <Select
          data-key="watch"
          fixed={!you.host}
          options={WATCHERS}
          label={(who) => t(who)}
          value={watch.who}
          // A list begins with those who are watching, so that choosing it throws no one out.
          onChange={(who) =>
            change({
              who,
              names: [...new Set([...watch.names, ...(who === "listed" ? guests : [])])],
            })
          }
        />
      </Field>
      {watch.who === "listed" && (
        <Field label={t("names")} hint={t("names.about")}>
          <input
            data-key="names"
            maxLength={1000}
            readOnly={!you.host}
            value={typed ?? watch.names.join(", ")}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => sendNames(event.currentTarget.value)}
          />
        </Field>
      )}
    </>
  );
}
