/** A number, or the least and the most of those that each map draws from. */
export type Amount = number | [min: number, max: number];

export interface Thing {
    kind: "enemy" | "item" | "prop";
    name?: string;
    level?: number;
}

export interface Shape {
    /** `#` or a space is wall, `.` floor and `+` an entrance. Any other character is one of `marks`. */
    rows: string[];
    marks?: Record<string, Thing>;
    turn?: boolean;
}

export interface RoomRole {
    place?: "anywhere" | "start" | "goal" | "before_goal" | "dead_end";
    door?: "plain" | "locked" | "secret";
    random_contents?: boolean;
}

export interface SpecialRoom extends RoomRole {
    tag: string;
    count?: Amount;
    shape?: string | string[];
    width?: Amount;
    height?: Amount;
}

export interface Pin extends RoomRole {
    x: number;
    y: number;
    /** These two are needed unless it has a shape. */
    width?: number;
    height?: number;
    rock?: boolean;
    tag?: string;
    shape?: string;
    orientation?: number;
}

export interface Spawn extends Thing {
    count?: Amount;
    place?: "anywhere" | "each_room" | "dead_end_rooms" | "keys" | "goal" | "tag";
    tag?: string;
    floors?: Amount;
}

export type Key = "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h";

export interface FlowRoom {
    id: string;
    /** Its id, unless it is given. */
    tag?: string;
    /** Above 1, it is a chain of rooms. */
    count?: Amount;
    key?: Key;
    shape?: string | string[];
    width?: Amount;
    height?: Amount;
    random_contents?: boolean;
}

/** It joins two rooms by their ids, and has at most one of `lock`, `secret` and `one_way`. */
export interface FlowLink {
    from: string;
    to: string;
    lock?: Key;
    secret?: boolean;
    one_way?: boolean;
}

export interface Flow {
    start?: string;
    goal?: string;
    rooms?: FlowRoom[];
    links?: FlowLink[];
}

export interface Band {
    name?: string;
    from: number;
    recipe?: Recipe;
}

/** A parameter by the name that `warren-cli params` lists, or another key of a recipe file. */
export interface Recipe {
    preset?: string;
    seed?: number;
    floor?: number;
    rules?: string[];
    shapes?: Record<string, Shape>;
    drawn_shapes?: string[];
    special_rooms?: SpecialRoom[];
    pins?: Pin[];
    spawns?: Spawn[];
    bands?: Band[];
    /** A flow, or the name of a bundled one. */
    flow?: Flow | string;
    start_at?: Point;
    goal_at?: Point;
    [parameter: string]: unknown;
}

export interface Options {
    /** These two win over the recipe's. */
    seed?: number;
    floor?: number;
    /** Reroll from derived seeds until the map meets the recipe's rules. */
    enforce?: boolean;
    /** Metrics to measure besides the usual ones, such as `explorer_steps`. */
    metrics?: string[];
}

export type Point = [x: number, y: number];

export type Side = "right" | "down" | "left" | "up";

/** `room` is an index of the map's `rooms`, for an entity that stands in one. */
export type Entity = {name?: string; room?: number} & (
    | {kind: "enemy"; at: Point; level: number}
    | {kind: "key" | "lock"; at: Point; lock: number}
    | {kind: "one_way"; at: Point; side: Side}
    | {kind: "item" | "exit" | "prop" | "secret"; at: Point});

export interface Room {
    x: number;
    y: number;
    width: number;
    height: number;
    /** Always floor. */
    center: Point;
    /** Of its room in the flow. The rooms of a chain share it. */
    id?: string;
    tag?: string;
    shape?: string;
    /** `at` is the first tile outside the room, at the left or top end of the gap. */
    openings: {at: Point; side: Side; width: number}[];
}

export interface Warning {
    code: string;
    parameter: string;
    asked: number;
    got: number;
    message: string;
    /** If `parameter` is a list of the design: the index of the entry that asked, and its tag or name. */
    entry?: number;
    subject?: string;
}

export interface BoardRoom {
    /** Such as "C4", which is x 2 and y 3. */
    id: string;
    x: number;
    y: number;
    kind: "start" | "main" | "side" | "goal";
    neighbors: string[];
    doors: string[];
    door_sides: Side[];
}

/** The map JSON. */
export interface WarrenMap {
    format: "warren-map";
    version: number;
    /** Makes this very map again. */
    recipe: Recipe;
    width: number;
    height: number;
    /** A string for each row: `#` wall, `.` floor, `,` corridor, `+` door. */
    tiles: string[];
    rooms: Room[];
    links: {from: number; to: number; kind: "tree" | "loop"}[];
    start: Point;
    goal: Point;
    entities: Entity[];
    metrics: Record<string, number | undefined>;
    warnings: Warning[];
    /** The generator in force on this floor, and the name of the floor's band if it lies in one. */
    generator: string;
    band?: string;
    board?: {route: string[]; exit: string; rooms: BoardRoom[]};
}

export class WarrenError extends Error {
    code: "no_map" | "bad_input" | "out_of_memory";
}

export interface Warren {
    /** Takes a recipe, a map, or the text or the bytes of a file with either. Throws WarrenError. */
    generate(recipe: Recipe | WarrenMap | string | Uint8Array | ArrayBuffer, options?: Options): WarrenMap;
    /** The seed that `--seed-text` and the window make of some words. */
    seedOfText(words: string): number;

    // These answer for the map that `map.recipe` makes. In the first three, x, y is at index y * width + x.
    /** The index of the room whose floor each tile is, or -1. */
    roomsByTile(map: WarrenMap): Int32Array;
    /** 0 before any lock, n + 1 on and behind lock n, and -1 for wall. */
    zonesByTile(map: WarrenMap): Int32Array;
    /** The steps to each tile as if every door were open, and -1 for wall. Throws WarrenError if `from` is wall. */
    distancesFrom(map: WarrenMap, from: Point): Int32Array;
    /** A shortest walk from the start to the goal as if every door were open, with both ends. */
    path(map: WarrenMap): Point[];
    /** The same by way of every key that the goal needs, through no secret door and against no one-way door. */
    solvingRoute(map: WarrenMap): Point[];
}

export function loadWarren(): Promise<Warren>;
