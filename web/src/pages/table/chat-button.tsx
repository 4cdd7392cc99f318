/** The chat's place in the top bar: the way in, the unread mark, and the newest line. */

import "./chat.css";
import type { TableStore } from "../../table/store";
import { Icon } from "../../ui/icon";
import type { Chat } from "./chat";
import { openChat } from "./chat-panel";
import { t } from "./chat-texts";

const MOST_COUNTED = 9;

export function ChatButton({ table, chat }: { table: TableStore; chat: Chat }) {
  const { players, waiting, spectators, you } = table.view;
  const { isMuted, unread, fresh, lines } = chat;
  const hasCompany = [...players, ...waiting, ...spectators].some(
    ({ member }) => member !== null && member !== you.member,
  );
  if (!chat.isOn || (!hasCompany && lines.value.length === 0)) return null;
  const label = unread ? t("chat.unread", { count: unread }) : t(isMuted ? "chat.muted" : "chat");
  return (
    <>
      <button
        type="button"
        class="icon-button open-chat"
        aria-label={label}
        data-key="chat"
        onClick={() => openChat(chat)}
      >
        <Icon name={isMuted ? "muted" : "chat"} />
        {unread > 0 && (
          <span class="chat-unread">{unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}</span>
        )}
      </button>
      {fresh.value && (
        <p key={fresh.value.number} class="chat-fresh" aria-hidden>
          <span>
            <bdi>{fresh.value.name}</bdi> {fresh.value.text}
          </span>
        </p>
      )}
    </>
  );
}
