/** Notifications at a table: the switch, and the nudge for whoever is on turn. */

import { useEffect, useState } from "preact/hooks";
import type { Api, View } from "../../api/types";
import { errorText } from "../../site/errors";
import { useAnswer } from "../../site/patience";
import { notePrompted, wasPrompted } from "../../table/prompts";
import {
  keepSubscribed,
  pushObstacle,
  pushState,
  turnOff,
  turnOn,
  wasTurnedOn,
} from "../../table/push";
import type { TableStore } from "../../table/store";
import { Button, Field, Toggle } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/dialog";
import { sentences } from "../../ui/format";
import { t } from "./notices-texts";

type Props = { table: TableStore };

export function noticesLabel() {
  return t("label");
}

/** For a device that comes to a leisurely table past its waiting room, which has the switch. */
export async function offerNotifications(table: TableStore) {
  const { code, leisurely, phase, role } = table.view;
  const obstacle = pushObstacle();
  if (!leisurely || phase === "waiting" || role === "spectator") return;
  if ((obstacle && obstacle !== "home_screen") || wasPrompted("notifications", code)) return;
  const state = await pushState(code).catch(() => null);
  if (!state?.key || state.subscribed || table.signal.aborted) return;
  if (wasPrompted("notifications", code)) return;
  openDialog(() => (
    <Dialog title={t("label")}>
      <p>{t("offer")}</p>
      <Notifications table={table} />
    </Dialog>
  ));
}

export function Notifications({ table: { code, view } }: Props) {
  const { answer, waitingFor } = useAnswer(code, () =>
    keepSubscribed(code).then(() => pushState(code)),
  );
  const [changed, setChanged] = useState<Api["PushState"] | null>(null);
  const [failure, setFailure] = useState<{ error?: unknown }>({});
  const state = changed ?? answer;
  const isWatching = view.role === "spectator";
  const obstacle = state?.key === null ? "server" : pushObstacle();

  useEffect(() => {
    if (view.leisurely && !isWatching) notePrompted("notifications", code);
  }, [view.leisurely, isWatching]);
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
    <>
      <Field
        inline
        label={t("switch")}
        hint={isWatching ? t("needs_seat") : why || t(waitingFor ? "unanswered" : "about")}
        message={message}
      >
        <Toggle
          data-key="notifications"
          disabled={!state || isWatching || obstacle !== null}
          value={(state?.subscribed ?? wasTurnedOn(code)) && !obstacle}
          onChange={change}
        />
      </Field>
      {obstacle === "home_screen" && !isWatching && (
        <a class="button" href="/move">
          {t("move")}
        </a>
      )}
    </>
  );
}

export function whoMayBeNudged({ turn, players, role, you, time_up: isTimeUp }: View) {
  const player = turn === null ? null : players[turn];
  if (!player?.member || player.member === you.member || role === "spectator") return null;
  return player.stand_in || isTimeUp ? null : player;
}

export function openNudge(table: TableStore) {
  openDialog(() => (
    <Dialog title={t("nudge.title")}>
      <p>{t(whoMayBeNudged(table.view) ? "nudge.about" : "error.nobody_to_nudge")}</p>
      <Nudge table={table} />
    </Dialog>
  ));
}

export function Nudge({ table }: Props) {
  const { turn, game_number: game } = table.view;
  const player = whoMayBeNudged(table.view);
  return player && <NudgeButton key={`${game} ${turn}`} table={table} name={player.name} />;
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

  // At a leisurely table it is there at once, and a refusal says why it cannot be sent.
  if (!table.view.leisurely && !answer?.can_nudge) return null;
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
