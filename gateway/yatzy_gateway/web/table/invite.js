/** The code, the link and the QR code that bring others to the table. */

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { toast } from "../core/toast.js";
import { t } from "./people-texts.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {string} code */
export function invitation(code) {
  const url = `${location.origin}/t/${code}`;
  const link = h("input", { value: url, readonly: true, "aria-label": t("invite.link") });
  link.addEventListener("focus", () => link.select());

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      toast(t("invite.copied"));
    } catch {
      // Plain HTTP has no clipboard, but the old way of copying a selection works there.
      link.focus();
      link.select();
      toast(t(document.execCommand("copy") ? "invite.copied" : "invite.copy.yourself"));
    }
  }

  // It rejects when the sheet is dismissed, which needs no word.
  const share = () => navigator.share({ text: t("invite.text", { code }), url }).catch(() => {});
  const qr = { src: `/api/v1/tables/${code}/qr.svg`, alt: t("invite.qr"), width: 116, height: 116 };
  return [
    h(
      "div",
      { class: "invitation" },
      h("p", { class: "hint" }, t("invite.about")),
      h("p", { class: "table-code", translate: "no" }, code),
      h("img", qr),
    ),
    h(
      "div",
      { class: "invite-link" },
      link,
      h("button", { class: "button", "aria-label": t("invite.copy"), onclick: copy }, icon("copy")),
      "share" in navigator &&
        h("button", { class: "button primary", onclick: share }, icon("share"), t("invite.share")),
    ),
    LOOPBACK.includes(location.hostname) && h("p", { class: "hint" }, t("invite.loopback")),
  ];
}
