/** Each icon is one stroked path on a 20 × 20 grid. */
const PATHS = {
  check: "M4 10.5l4 4 8-9",
  checklist: "M3 5l1.5 1.5L7 3.5M10 5h7M3 11l1.5 1.5L7 9.5M10 11h7M4 16.5h2M10 16.5h7",
  sheet: "M3 4h14v12H3zM3 8h14M3 12h14M8 4v12",
  coin: "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM8 8h4v4H8z",
  lock: "M4.5 9h11v8h-11zM7 9V6a3 3 0 016 0v3M10 12v2",
  unlock: "M4.5 9h11v8h-11zM7 9V6a3 3 0 015.8-1M10 12v2",
  scroll:
    "M6 3h9a2 2 0 012 2v1h-3M6 3a2 2 0 00-2 2v9M14 4v11a2 2 0 01-2 2H4a2 2 0 01-2-2v-1h8v1a2 2 0 002 2M7 7h4M7 10h4",
  banner: "M5 2v16M4 3.5h11M7.5 3.5V14H14V3.5M10.75 7v2",
  fan: "M10 16L2 8a11 11 0 0116 0zM10 16L7 5M10 16l3-11M10 16v2",
  open: "M2.5 15.5v-11H7l2 2h6.5V9M2.5 15.5L5 9h13l-2.5 6.5z",
  save: "M10 3v10M6 9l4 4 4-4M3.5 14v3h13v-3",
  refresh: "M16.5 10a6.5 6.5 0 11-2-4.7M15 2v3.8h-3.8",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  corners: "M3 7.5V3h4.5M12.5 3H17v4.5M17 12.5V17h-4.5M7.5 17H3v-4.5",
  picture: "M2.5 6.5H6L7.5 4h5L14 6.5h3.5V16h-15zM10 8.2a2.7 2.7 0 100 5.4 2.7 2.7 0 000-5.4z",
  map: "M2.5 5l5-2 5 2 5-2v12l-5 2-5-2-5 2zM7.5 3v12M12.5 5v12",
  swords: "M3 17L16.5 3.5M17 17L3.5 3.5M3.5 12.5l4 4M16.5 12.5l-4 4",
  back: "M16.5 10h-13M8.5 5l-5 5 5 5",
  more: "M5 7.5l5 5 5-5",
  close: "M5 5l10 10M15 5L5 15",
  moon: "M16.5 12A7 7 0 018 3.5a7 7 0 108.5 8.5z",
  sun: "M10 7a3 3 0 100 6 3 3 0 000-6zM10 2v2M10 16v2M2 10h2M16 10h2M4.3 4.3l1.5 1.5M14.2 14.2l1.5 1.5M4.3 15.7l1.5-1.5M14.2 5.8l1.5-1.5",
  gate: "M2 4.5c5 1.3 11 1.3 16 0M3.5 9h13M6 5.5V17M14 5.5V17M10 5.7V9",
  letter: "M2.5 4.5h15v11h-15zM2.5 5l7.5 6 7.5-6",
  people:
    "M7.5 3.5a3 3 0 100 6 3 3 0 000-6zM2 16.5a5.5 4.5 0 0111 0M13 3.7a3 3 0 010 5.6M15 12.5a5 4.5 0 013 4",
  hourglass: "M4.5 2.5h11M4.5 17.5h11M6 2.5C6 8 14 12 14 17.5M14 2.5C14 8 6 12 6 17.5",
  forward: "M3.5 10h13M11.5 5l5 5-5 5",
  unclear: "M10 1.5l8.5 8.5-8.5 8.5L1.5 10zM8 8.2a2 2 0 113 1.7c-.7.4-1 .7-1 1.4M10 13.7v.1",
  illegal: "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM4.7 4.7l10.6 10.6",
  warning: "M10 2.5l8 14H2zM10 8v4M10 14.2v.1",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the words beside it, or the label of its button, carry the meaning. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }) {
  return (
    <svg
      viewBox="0 0 20 20"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.5}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: "none" }}
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
