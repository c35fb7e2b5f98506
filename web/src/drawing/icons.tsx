const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  done: "M5 12.5l4.5 4.5L19 7.5",
  path: "M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9zM9 12l2.2 2.2L15.5 10",
  swords: "M4 4l12 12M20 4L8 16M13 18l5-5M6 13l5 5M16 16l4 4M8 16l-4 4",
  book: "M12 6.5C10 5 7 4.5 4 5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5c-3-.5-6 0-8 1.5v13",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7c2 1.5 4 1.5 6 0zM19 7l-3 7c2 1.5 4 1.5 6 0z",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4.5 20c1-7 14-7 15 0",
  why: "M8.5 9c0-5 7-5 7-.5 0 3-3.5 2.5-3.5 6M12 18.5v.5",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",
  odds: "M4 20v-4M8 20v-9M12 20V5M16 20v-9M20 20v-4",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
  sheet: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`glyph ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
