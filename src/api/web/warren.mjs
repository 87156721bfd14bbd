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

export async function loadWarren() {
    const core = await createCore();
    const error = core._malloc(ERROR_BYTES);
    const number = core._malloc(8);

    function check(result) {
        if (!result) throw new WarrenError(CODES[core.HEAP32[error >> 2]], core.UTF8ToString(error + 4));
        return result;
    }

    function generate(recipe, {seed, floor, enforce = false, metrics = []} = {}) {
        const held = [];
        const hold = (pointer, free) => {
            held.push(() => free(pointer));
            return pointer;
        };
        const text = (value) => hold(core.allocateUTF8(String(value)), core._free);
        try {
            const json = typeof recipe === "string" ? recipe : JSON.stringify(recipe);
            const parsed = hold(check(core._warren_recipe_parse(text(json), error)), core._warren_recipe_free);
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
        } finally {
            for (const release of held) release();
        }
    }

    return {generate};
}
