import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { StationId } from "../../game/state/land";
import { monthOf, yearOf } from "../../rules/calendar";
import { useAllTexts } from "../all-texts";
import { attempt } from "../attempt";
import { usePane } from "../store";
import { download } from "../ui/download";
import { Icon, type IconName } from "../ui/Icon";
import { type Atlas, placeName, tokenCalled } from "./atlas";
import type { Focus } from "./focus";
import { pictureOf } from "./paint/canvas";
import { sceneOf } from "./paint/scene";
import type { Route } from "./paint/signs";
import { startViewer, type Viewer } from "./viewer";

const useStyles = makeStyles({
  map: { position: "relative", minHeight: 0, minWidth: 0 },
  frame: {
    position: "absolute",
    inset: 0,
    overflow: "clip",
    cursor: "grab",
    touchAction: "none",
    ":focus-visible::after": {
      content: '""',
      position: "absolute",
      inset: 0,
      border: `3px solid ${tokens.colorStrokeFocus2}`,
    },
  },
  pin: {
    position: "absolute",
    width: "clamp(20px, calc(var(--k) * 54px), 30px)",
    aspectRatio: "1",
    padding: 0,
    translate: "calc(var(--k) * var(--east) + var(--x) - 50%) calc(var(--k) * var(--south) + var(--y) - 50%)",
    border: "2px solid var(--ink)",
    borderRadius: "50%",
    backgroundColor: "color-mix(in srgb, var(--ink) 14%, transparent)",
    cursor: "pointer",
    ":hover, :focus-visible": { backgroundColor: "color-mix(in srgb, var(--ink) 40%, transparent)" },
  },
  doubtful: { border: "2px dashed var(--ink)" },
  tools: {
    position: "absolute",
    top: "6px",
    right: "6px",
    display: "grid",
    gap: "4px",
    "& button": { minWidth: "28px", padding: "3px", boxShadow: tokens.shadow4 },
  },
});

/** A station that can be pressed to give an order. */
export interface Pin {
  readonly station: StationId;
  readonly label: string;
  /** Drawn while the pointer or the focus is on it. */
  readonly route: Route;
  readonly doubtful?: boolean;
  readonly onPress: () => void;
}

export interface MapViewProps {
  readonly atlas: Atlas;
  readonly focus: Focus;
  readonly onPoint: (focus: Focus) => void;
  /** The stations that it opens on; with none, the whole map. */
  readonly home?: readonly StationId[];
  readonly routes?: readonly Route[];
  readonly pins?: readonly Pin[];
}

const NONE = [] as const;
const ZOOM_STEP = 1.6;
const KEY_STEP = 80;

export function MapView({ atlas, focus, onPoint, home = NONE, routes = NONE, pins = NONE }: MapViewProps) {
  const styles = useStyles();
  const { mapTab, pane, months, work } = useAllTexts();
  const dark = usePane((state) => state.dark);
  const scene = useMemo(() => sceneOf(atlas, dark, mapTab.turnInShort), [atlas, dark, mapTab]);
  const [frame, pinLayer] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const viewer = useRef<Viewer>(undefined);
  const [opening] = useState({ scene, home });
  const [hovered, setHovered] = useState<StationId>();
  const token = tokenCalled(atlas, focus.unit);
  const station = token?.station ?? focus.station;
  const isOrdering = pins.length > 0;
  const trial = pins.find((pin) => pin.station === hovered)?.route;

  useEffect(() => {
    const started = startViewer(frame.current as HTMLElement, pinLayer.current as HTMLElement, opening.scene);
    started.startAt(opening.home);
    viewer.current = started;
    return started.stop;
  }, [frame, pinLayer, opening]);

  useEffect(() => {
    viewer.current?.show(scene, {
      routes: trial ? [...routes, trial] : routes,
      station,
      unit: token?.code,
      isOrdering,
    });
  }, [scene, routes, trial, station, token, isOrdering]);

  // As text, since each edit brings a new list of the same stations.
  const chosenRoutes = routes.flatMap(({ stations, bold }) => (bold ? stations : []));
  const wanted = [...new Set([station ?? [], pins.map((pin) => pin.station), chosenRoutes].flat())].join();
  useEffect(() => {
    if (wanted) viewer.current?.reveal(wanted.split(",").map(Number));
  }, [wanted]);

  function onClick(event: MouseEvent) {
    if (event.target instanceof HTMLButtonElement) return;
    const under = viewer.current?.under(event.nativeEvent);
    if (!under) return onPoint({});
    if ("id" in under) return onPoint({ station: under.id });
    const [first, second] = under.tokens;
    onPoint(second ? { station: first.station } : { unit: first.code });
  }

  function onMouseMove(event: MouseEvent<HTMLElement>) {
    const under = event.buttons ? undefined : viewer.current?.under(event.nativeEvent);
    const codes = under && "tokens" in under ? under.tokens.map(({ code }) => code).join(", ") : "";
    event.currentTarget.title = under && "id" in under ? placeName(atlas, under.id) : codes;
    event.currentTarget.style.cursor = under ? "pointer" : "";
  }

  function onKeyDown(event: KeyboardEvent) {
    const { panBy, zoomBy, showAll } = viewer.current as Viewer;
    const act = {
      ArrowLeft: () => panBy([KEY_STEP, 0]),
      ArrowRight: () => panBy([-KEY_STEP, 0]),
      ArrowUp: () => panBy([0, KEY_STEP]),
      ArrowDown: () => panBy([0, -KEY_STEP]),
      "+": () => zoomBy(ZOOM_STEP),
      "-": () => zoomBy(1 / ZOOM_STEP),
      "0": showAll,
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  const save = () =>
    attempt(mapTab.painting, async () => {
      const { title, turn } = atlas;
      const date = pane.date(turn, months[monthOf(turn)], yearOf(turn));
      const name = `${mapTab.fileName}-${String(turn).padStart(3, "0")}.png`;
      download(name, await pictureOf(scene, { routes }, [title, date]));
      return work.downloaded(name);
    });

  const { palette, ground } = scene;
  return (
    <div className={styles.map} style={{ backgroundColor: palette.cloud }}>
      <div
        ref={frame}
        className={styles.frame}
        role="application"
        aria-label={mapTab.map}
        tabIndex={0}
        onClick={onClick}
        onMouseMove={onMouseMove}
        onKeyDown={onKeyDown}
      >
        <div ref={pinLayer}>
          {pins.map(({ station: id, label, route, doubtful, onPress }) => {
            const [east, south] = ground.geography.places.get(id) ?? [0, 0];
            const ink = route.kind === "march" ? palette.seal : palette.post;
            return (
              <button
                key={id}
                className={mergeClasses(styles.pin, doubtful && styles.doubtful)}
                style={{ "--east": `${east}px`, "--south": `${south}px`, "--ink": ink } as CSSProperties}
                title={label}
                aria-label={label}
                onClick={onPress}
                onPointerEnter={() => setHovered(id)}
                onPointerLeave={() => setHovered(undefined)}
                onFocus={({ target }) => {
                  setHovered(id);
                  if (target.matches(":focus-visible")) viewer.current?.reveal([id]);
                }}
                onBlur={() => setHovered(undefined)}
              />
            );
          })}
        </div>
      </div>
      <div className={styles.tools}>
        <Tool icon="plus" label={mapTab.zoomIn} onClick={() => viewer.current?.zoomBy(ZOOM_STEP)} />
        <Tool icon="minus" label={mapTab.zoomOut} onClick={() => viewer.current?.zoomBy(1 / ZOOM_STEP)} />
        <Tool icon="corners" label={mapTab.showAll} onClick={() => viewer.current?.showAll()} />
        <Tool icon="picture" label={mapTab.savePicture} onClick={save} />
      </div>
    </div>
  );
}

function Tool({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => unknown }) {
  return <Button icon={<Icon name={icon} />} aria-label={label} title={label} onClick={onClick} />;
}
