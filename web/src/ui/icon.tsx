/** Line icons on a grid of 24, in the colour of the text round them. */

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  up: "M5 15l7-7 7 7",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  die: "M7 3h10a4 4 0 014 4v10a4 4 0 01-4 4H7a4 4 0 01-4-4V7a4 4 0 014-4zM8 8h.5v.5H8zM11.75 11.75h.5v.5h-.5zM15.5 15.5h.5v.5h-.5z",
  log: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.5a3.5 3.5 0 010 6M18 14.5a6.5 6.5 0 013.5 5.5",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM4.5 21a7.5 6.5 0 0115 0",
  computer:
    "M6 8h12a2 2 0 012 2v8a2 2 0 01-2 2H6a2 2 0 01-2-2v-8a2 2 0 012-2zM12 8V4M9 13v2M15 13v2",
  phone: "M8 2.5h8a2 2 0 012 2v15a2 2 0 01-2 2H8a2 2 0 01-2-2v-15a2 2 0 012-2zM11 18h2",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 2",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 15a3 3 0 100-6 3 3 0 000 6z",
  sound: "M4 9.5v5h4l5 4v-13l-5 4zM16.5 9a4 4 0 010 6M19 6.5a7.5 7.5 0 010 11",
  book: "M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5V20",
  info: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 11v5.5M12 7.5v.5",
  shield: "M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  search: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L21 21",
  keyboard: "M3 6h18v12H3zM7 10h.1M11 10h.1M15 10h2M8 14.5h8",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4v1a4 4 0 003.5 4M17 6h3v1a4 4 0 01-3.5 4M12 14v6M8 20h8",
  bell: "M4.5 17.5c1.5-1.5 2-3.5 2-7.5a5.5 5.5 0 0111 0c0 4 .5 6 2 7.5zM10 20.5a2.5 2.5 0 004 0",
  chat: "M6 4.5h12a3 3 0 013 3v6a3 3 0 01-3 3h-6.5L7 20.5v-4H6a3 3 0 01-3-3v-6a3 3 0 013-3z",
  muted:
    "M8.5 4.5H18a3 3 0 013 3v6a3 3 0 01-1.5 2.6M15 16.5h-3.5L7 20.5v-4H6a3 3 0 01-3-3v-6a3 3 0 01.9-2.1M2.5 2.5l18 18",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 010 10.5H9",
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  send: "M12 19V5M6 11l6-6 6 6",
  offline:
    "M3 3l18 18M2.5 9a14 14 0 013-2M10.5 5.5A14 14 0 0121.5 9M6 13a9 9 0 014-2.2M9.5 16.5a4 4 0 015 0M12 20v.1",
};

export type IconName = keyof typeof PATHS;

/** Hidden from screen readers: put words beside it, or an `aria-label` on its button. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

type IconButtonProps = { icon: IconName; label: string; class?: string; onClick(): void };

export function IconButton({ icon, label, class: look = "", onClick }: IconButtonProps) {
  return (
    <button type="button" class={`icon-button ${look}`} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
