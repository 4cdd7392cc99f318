/** The frame round every page but the table: the band of felt on top and the links below. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { classes } from "../ui/classes";
import { Select } from "../ui/controls";
import { LANGUAGES, type Language, language, setLanguage } from "../ui/i18n";
import { Icon } from "../ui/icon";
import { t } from "./texts";

const LINKED_PAGES = ["rules", "advice", "analysis", "history", "progress", "practice"] as const;

/** Goes before the title of any page, while a game waits for its reader. */
export const callInTitle = signal("");

export function useTitle(own: string) {
  const title = [callInTitle.value, own, "Yatzy"].filter(Boolean).join(" · ");
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

type ShellProps = { title: string; wide?: boolean; class?: string; children: ComponentChildren };

/** `title` is the tab's. The content brings its own `h1`. */
export function Shell({ title, wide, class: look = "", children }: ShellProps) {
  useTitle(title);
  return (
    <div class={classes(`shell ${look}`, { wide })}>
      <header class="shell-top felt">
        <a class="brand" href="/">
          <Icon name="die" />
          Yatzy
        </a>
        <LanguageSwitch />
      </header>
      <main class="shell-main" tabIndex={-1}>
        {children}
      </main>
      <footer class="shell-foot">
        <nav aria-label={t("pages")}>
          {LINKED_PAGES.map((name) => (
            <a href={`/${name}`}>{t(`link.${name}`)}</a>
          ))}
        </nav>
      </footer>
    </div>
  );
}

/** A page that only says what is wrong, and by default leads home. */
export function DeadEnd(props: { title: string; text?: string; action?: ComponentChildren }) {
  return (
    <Shell title={props.title}>
      <div class="card stack entrance">
        <h1>{props.title}</h1>
        {props.text && <p>{props.text}</p>}
        {props.action ?? (
          <a class="button primary" href="/">
            {t("home")}
          </a>
        )}
      </div>
    </Shell>
  );
}

export function LanguageSwitch({ id }: { id?: string }) {
  return (
    <Select
      id={id}
      class="language-switch"
      aria-label={t("language")}
      data-key="language"
      options={Object.keys(LANGUAGES) as Language[]}
      label={(code) => LANGUAGES[code]}
      value={language()}
      onChange={setLanguage}
    />
  );
}
