// The browser's way into Warren. Its types are in warren.d.mts.
import createCore from "./warren-core.mjs";

const ERROR_BYTES = 512;  // Of warren_error: a 32-bit code, then the message.
const CODES = ["", "no_map", "bad_input", "out_of_memory"];

export class WarrenError extends Error {
    constructor(code, message) {
        super(message);
        this.name = "WarrenError";
        this.code = code;
    }
}

// JSON.stringify would make an empty recipe of a promise or a response, and so give the default map.
function recipeText(recipe) {
    if (typeof recipe === "string") return recipe;
    if (recipe instanceof ArrayBuffer || ArrayBuffer.isView(recipe)) return new TextDecoder().decode(recipe);
    const kind = Object.prototype.toString.call(recipe).slice("[object ".length, -1);
    if (kind === "Object") return JSON.stringify(recipe);
    const cure = kind === "Promise" ? "await it first" : "pass its text, its bytes or an object";
    throw new WarrenError("bad_input", `a ${kind} is no recipe; ${cure}`);
}

export async function loadWarren() {
    const core = await createCore();
    const error = core._malloc(ERROR_BYTES);
    const number = core._malloc(8);
    // The map that was last asked about, so that further questions need not make it again.
    let kept = {recipe: undefined, handle: 0};

    function check(result) {
        if (!result) throw new WarrenError(CODES[core.HEAP32[error >> 2]], core.UTF8ToString(error + 4));
        return result;
    }

    // Runs `work` with functions that hold the module's memory, and frees all of it afterwards.
    function holding(work) {
        const held = [];
        const hold = (pointer, free) => {
            held.push(() => free(pointer));
            return pointer;
        };
        const allocate = (bytes) => {
            const pointer = hold(core._malloc(bytes), core._free);
            if (!pointer) throw new WarrenError("out_of_memory", "out of memory");
            return pointer;
        };
        const text = (value) => {
            const bytes = core.lengthBytesUTF8(String(value)) + 1;
            const pointer = allocate(bytes);
            core.stringToUTF8(String(value), pointer, bytes);
            return pointer;
        };
        const parse = (json) => hold(check(core._warren_recipe_parse(text(json), error)), core._warren_recipe_free);
        try {
            return work({hold, allocate, text, parse});
        } finally {
            for (const release of held) release();
        }
    }

    function generate(recipe, {seed, floor, enforce = false, metrics = []} = {}) {
        return holding(({hold, text, parse}) => {
            const parsed = parse(recipeText(recipe));
            for (const [name, value] of Object.entries({seed, floor})) {
                if (value !== undefined) check(core._warren_recipe_set(parsed, text(name), text(value), error));
            }
            const make = enforce ? core._warren_generate_enforced : core._warren_generate;
            const made = hold(check(make(parsed, error)), core._warren_map_free);
            const written = hold(check(core._warren_map_json(made, error)), core._warren_string_free);
            const map = JSON.parse(core.UTF8ToString(written));
            for (const name of metrics) {
                check(core._warren_map_metric(made, text(name), number, error));
                map.metrics[name] = core.HEAPF64[number >> 3];
            }
            return map;
        });
    }

    function handleOf(map) {
        if (!map?.recipe) throw new WarrenError("bad_input", "this needs a map, as generate returns it");
        const recipe = JSON.stringify(map.recipe);
        if (recipe !== kept.recipe) {
            const handle = holding(({parse}) => check(core._warren_generate(parse(recipe), error)));
            core._warren_map_free(kept.handle);
            kept = {recipe, handle};
        }
        return kept.handle;
    }

    // The 32-bit numbers that `fill` writes into a buffer of this length.
    function numbersFrom(length, fill) {
        return holding(({allocate}) => {
            const buffer = allocate(4 * length);
            check(fill(buffer));
            return core.HEAP32.slice(buffer >> 2, (buffer >> 2) + length);
        });
    }

    function byTile(map, query, ...leading) {
        const handle = handleOf(map);
        const count = core._warren_map_width(handle) * core._warren_map_height(handle);
        return numbersFrom(count, (buffer) => query(handle, ...leading, buffer, count, error));
    }

    function walk(map, query) {
        const handle = handleOf(map);
        const count = check(query(handle, 0, 0, error));
        const numbers = numbersFrom(2 * count, (buffer) => query(handle, buffer, count, error));
        return Array.from({length: count}, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);
    }

    return {
        generate,
        seedOfText: (words) => holding(({text}) => core._warren_seed_of_text(text(words)) >>> 0),
        roomsByTile: (map) => byTile(map, core._warren_map_rooms_by_tile),
        zonesByTile: (map) => byTile(map, core._warren_map_zones_by_tile),
        distancesFrom: (map, [x, y]) => byTile(map, core._warren_map_distances_from, x, y),
        path: (map) => walk(map, core._warren_map_path),
        solvingRoute: (map) => walk(map, core._warren_map_solving_route),
    };
}
