const DAY = {
  land: "#f1e6c8",
  sea: "#b4cbc9",
  shallows: "#cadbd2",
  wave: "#628a94",
  cloud: "#e9d7a2",
  cloudEdge: "#b8933f",
  ink: "#2b241c",
  faint: "#6a5c48",
  motif: "#85775c",
  rock: "#d3c7a8",
  leaf: "#bcc596",
  road: "#7d5a35",
  lane: "#3f6675",
  halo: "#f6eed8",
  wall: "#fffaf0",
  seal: "#c0321e",
  post: "#2c4e8a",
  caution: "#9a6a00",
};

const NIGHT: Palette = {
  land: "#2c2922",
  sea: "#131e28",
  shallows: "#1a2a35",
  wave: "#43647a",
  cloud: "#211c14",
  cloudEdge: "#8c6f2d",
  ink: "#eee3c8",
  faint: "#b5a88c",
  motif: "#756d58",
  rock: "#3c382f",
  leaf: "#343d2b",
  road: "#a88a5e",
  lane: "#7aa3b8",
  halo: "#1d1b17",
  wall: "#2c2922",
  seal: "#ff7a5c",
  post: "#a5bde6",
  caution: "#e8c36a",
};

export type Palette = typeof DAY;

/** A canvas knows nothing of the pane's CSS variables, and a saved picture has no pane. */
export const paletteFor = (dark: boolean): Palette => (dark ? NIGHT : DAY);

export const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif';
export const SANS = '"Segoe UI", "Helvetica Neue", Arial, sans-serif';
