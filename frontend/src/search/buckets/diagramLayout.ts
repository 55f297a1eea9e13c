/** Lays out a search that is small enough to label every node. */
import { greatest, max, min, range } from "d3-array";
import type { Graph, SearchNode } from "./graph";
import { getValue, LABEL_LENGTH, sortByValue } from "./moves";
import { NODE_HEIGHT } from "./NodeLabel";

type Point = [number, number];

/** Gives the point at a share of the way along a link, or one moved aside from it. */
type Route = (share: number, aside?: number) => Point;

const BENDS = [0, 12, -12, 24, -24];
const CLEARANCE = 18;
const HEADING = 44;
const MAX_SLOTS = 16;
const MIN_ROW_HEIGHT = 26;

export interface DiagramLayout {
  height: number;
  /** Whether the buckets are rows, as on a phone, and not columns. */
  stacked: boolean;
  nodeWidth: number;
  /** The room for one bucket. */
  pitch: number;
  locate: (node: SearchNode) => Point;
  /** The link from each node's parent. */
  routes: Map<SearchNode, Route>;
}

/** Equal values share a line while there are few of them; otherwise each bucket packs its own. */
function assignSlots(graph: Graph, room: number): Map<SearchNode, number> {
  const distinct = (nodes: SearchNode[]) =>
    [...new Set(sortByValue(graph, nodes).map((node) => getValue(graph, node)))].reverse();
  const all = distinct(graph.nodes);
  const fullest = max(graph.buckets.values(), ({ nodes }) => distinct(nodes).length) ?? 1;
  return new Map(
    [...graph.buckets.values()].flatMap(({ nodes }) => {
      const values = all.length <= room ? all : distinct(nodes);
      const above = all.length <= room ? 0 : fullest - values.length;
      return nodes.map((node) => [node, above + values.indexOf(getValue(graph, node))] as const);
    }),
  );
}

const distanceTo = (points: Point[], [x, y]: Point): number =>
  min(points, (other) => Math.hypot(other[0] - x, other[1] - y)) ?? CLEARANCE;

/** Beside a link, on the side that is further from the nodes. */
export function locateLabel(route: Route, points: Point[]): Point {
  return greatest([route(0.5, 17), route(0.5, -17)], (spot) => distanceTo(points, spot)) as Point;
}

/** The straightest way between two points that seems to touch none of the others. */
function routeBetween([x0, y0]: Point, [x1, y1]: Point, points: Point[]): Route {
  const [across, down] = [x1 - x0, y1 - y0];
  const length = Math.hypot(across, down) || 1;
  const others = points.filter(([x, y]) => (x !== x0 || y !== y0) && (x !== x1 || y !== y1));
  const routes = BENDS.map(
    (bend): Route =>
      (share, aside = 0) => {
        const away = (4 * share * (1 - share) * bend + aside) / length;
        return [x0 + across * share - down * away, y0 + down * share + across * away];
      },
  );
  const clearance = (route: Route) =>
    min(range(0.04, 1, 0.04), (share) => distanceTo(others, route(share))) ?? 0;
  return (
    routes.find((route) => clearance(route) >= CLEARANCE) ?? (greatest(routes, clearance) as Route)
  );
}

/** Returns null when labelling every node needs more than `width` by `maxHeight`. */
export function layOutDiagram(
  graph: Graph,
  width: number,
  maxHeight: number,
): DiagramLayout | null {
  const count = graph.buckets.size;
  if (count > 48 || graph.nodes.length > 200) return null;
  const labelLength = max(graph.nodes, (node) => String(getValue(graph, node)).length) ?? 1;
  if (labelLength > LABEL_LENGTH) return null;
  const nodeWidth = Math.max(NODE_HEIGHT, 10 + 7 * labelLength);
  const stacked = width / count < nodeWidth + 12;
  const room = stacked ? Math.floor((width - HEADING) / (nodeWidth + 4)) : MAX_SLOTS;
  const slots = assignSlots(graph, Math.min(room, 12));
  const slotCount = (max(slots.values()) ?? 0) + 1;
  if (slotCount > room || (stacked && count > 22)) return null;

  const pitch = stacked ? 44 : Math.min(320, width / count);
  const spacing = stacked
    ? (width - HEADING) / slotCount
    : Math.max(MIN_ROW_HEIGHT, Math.min(48, Math.min(320, maxHeight - HEADING) / slotCount));
  const order = new Map([...graph.buckets.keys()].map((index, column) => [index, column]));
  function locate(node: SearchNode): Point {
    const along = pitch * ((order.get(node.bucket) ?? 0) + 0.5);
    const across = HEADING + spacing * ((slots.get(node) ?? 0) + 0.5);
    return stacked ? [across, along + 20] : [along, across];
  }
  const height = stacked ? 20 + pitch * count : HEADING + spacing * slotCount;
  if (Math.floor(height) > maxHeight) return null;
  const points = graph.nodes.map(locate);
  const routes = new Map(
    graph.nodes.flatMap((node) =>
      node.parent ? [[node, routeBetween(locate(node.parent), locate(node), points)] as const] : [],
    ),
  );
  return { height, stacked, nodeWidth, pitch, locate, routes };
}
