/** A link to pass on: to copy, or to send through the device's share sheet. */

import "./share-link.css";
import { useRef } from "preact/hooks";
import { Button } from "../ui/controls";
import { toast } from "../ui/toast";
import { t } from "./share-texts";

/** `label` names the link, and `text` goes with it into the share sheet. */
export function ShareLink({ url, label, text }: { url: string; label: string; text: string }) {
  const link = useRef<HTMLInputElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      toast(t("copied"));
    } catch {
      // Plain HTTP has no clipboard, but the old way of copying a selection works there.
      link.current?.focus();
      link.current?.select();
      toast(t(document.execCommand("copy") ? "copied" : "copy.yourself"));
    }
  }
  // It rejects when the sheet is dismissed, which needs no word.
  const share = () => navigator.share({ text, url }).catch(() => {});

  return (
    <div class="invite-link">
      <input
        ref={link}
        value={url}
        readOnly
        aria-label={label}
        onFocus={() => link.current?.select()}
      />
      <Button icon="copy" aria-label={t("copy")} onClick={copy} />
      {"share" in navigator && (
        <Button look="primary" icon="share" onClick={share}>
          {t("share")}
        </Button>
      )}
    </div>
  );
}
