/** Notifications at a table: the switch, and the nudge for whoever is on turn. */

import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { errorText } from "../../site/errors";
import { useAnswer } from "../../site/patience";
import { keepSubscribed, pushObstacle, pushState, turnOff, turnOn } from "../../table/push";
import type { TableStore } from "../../table/store";
import { Button, Field, Toggle } from "../../ui/controls";
import { sentences } from "../../ui/format";
import { t } from "./notices-texts";

type Props = { table: TableStore };

export function noticesLabel() {
  return t("label");
}

export function Notifications({ table: { code, view } }: Props) {
  const { answer } = useAnswer(code, () => keepSubscribed(code).then(() => pushState(code)));
  const [changed, setChanged] = useState<Api["PushState"] | null>(null);
  const [failure, setFailure] = useState<{ error?: unknown }>({});
  const state = changed ?? answer;
  const isWatching = view.role === "spectator";
  const obstacle = state?.key === null ? "server" : pushObstacle();

  // The player may come back from the browser's settings with another permission.
  useEffect(() => {
    const drawAgain = () => setFailure({});
    document.addEventListener("visibilitychange", drawAgain);
    return () => document.removeEventListener("visibilitychange", drawAgain);
  }, []);

  async function change(isOn: boolean) {
    setFailure({});
    try {
      setChanged(await (isOn ? turnOn(code, state?.key ?? "") : turnOff(code)));
    } catch (error) {
      setFailure({ error });
    }
  }

  const why = obstacle && sentences(t(`obstacle.${obstacle}`), t("in_title"));
  const message = failure.error !== undefined && !obstacle && (
    <p class="notice error" role="alert">
      {errorText(failure.error, t)}
    </p>
  );
  return (
    <Field
      inline
      label={t("switch")}
      hint={isWatching ? t("needs_seat") : why || t("about")}
      message={message}
    >
      <Toggle
        data-key="notifications"
        disabled={!state || isWatching || obstacle !== null}
        value={Boolean(state?.subscribed) && !obstacle}
        onChange={change}
      />
    </Field>
  );
}

export function Nudge({ table }: Props) {
  const { turn, players, role, you, game_number: game, time_up: isTimeUp } = table.view;
  const player = turn === null ? null : players[turn];
  if (!player?.member || player.member === you.member || role === "spectator") return null;
  if (player.stand_in || isTimeUp) return null;
  return <NudgeButton key={`${game} ${turn}`} table={table} name={player.name} />;
}

function NudgeButton({ table, name }: Props & { name: string }) {
  const { answer } = useAnswer(table.code, () => pushState(table.code));
  const [state, setState] = useState<{ isBusy?: boolean; isSent?: boolean; error?: unknown }>({});

  function nudge() {
    setState({ isBusy: true });
    table.requestQuietly({ command: "nudge" }).then(
      () => setState({ isSent: true }),
      (error) => setState({ error }),
    );
  }

  if (!answer?.can_nudge) return null;
  return (
    <div class="stack" aria-busy={state.isBusy} aria-live="polite">
      {state.isSent || state.error ? (
        <p class="notice">{state.error ? errorText(state.error, t) : t("nudged", { name })}</p>
      ) : (
        <Button icon="bell" data-key="nudge" onClick={() => state.isBusy || nudge()}>
          {t("nudge", { name })}
        </Button>
      )}
    </div>
  );
}
