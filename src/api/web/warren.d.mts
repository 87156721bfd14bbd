/** A parameter by the name that `warren-cli params` lists, or another key of a recipe file. */
export interface Recipe {
    preset?: string;
    seed?: number;
    floor?: number;
    rules?: string[];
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

export type Entity =
    | {kind: "enemy"; at: Point; level: number}
    | {kind: "key" | "lock"; at: Point; lock: number}
    | {kind: "item" | "exit"; at: Point};

export interface BoardRoom {
    /** Such as "C4", which is x 2 and y 3. */
    id: string;
    x: number;
    y: number;
    kind: "start" | "main" | "side" | "goal";
    neighbors: string[];
    doors: string[];
    door_sides: ("right" | "down" | "left" | "up")[];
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
    rooms: {x: number; y: number; width: number; height: number; center: Point}[];
    links: {from: number; to: number; kind: "tree" | "loop"}[];
    start: Point;
    goal: Point;
    entities: Entity[];
    metrics: Record<string, number | undefined>;
    warnings: {code: string; parameter: string; asked: number; got: number; message: string}[];
    board?: {route: string[]; exit: string; rooms: BoardRoom[]};
}

export class WarrenError extends Error {
    code: "no_map" | "bad_input" | "out_of_memory";
}

export interface Warren {
    /** Takes a recipe, a map, or the text of a file with either. Throws WarrenError. */
    generate(recipe: Recipe | WarrenMap | string, options?: Options): WarrenMap;
}

export function loadWarren(): Promise<Warren>;
