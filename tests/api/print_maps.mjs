// Reads a recipe from each line, and prints its map's JSON through the module at the given path.
import assert from "node:assert";
import {readFileSync} from "node:fs";
import {pathToFileURL} from "node:url";

const {loadWarren} = await import(pathToFileURL(process.argv[2]));
const warren = await loadWarren();

assert.throws(() => warren.generate({gap: 99}), {code: "bad_input", message: /1 to 16/});
assert.throws(() => warren.generate({rules: ["rooms > 99"]}, {enforce: true}), {code: "no_map"});
const deep = warren.generate({preset: "keep"}, {seed: 4294967295, floor: 2, metrics: ["explorer_steps"]});
assert.deepEqual([deep.recipe.seed, deep.recipe.floor], [4294967295, 2]);
assert(deep.metrics.explorer_steps >= deep.metrics.solve_length);
assert.deepEqual(warren.generate(deep).tiles, deep.tiles);

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
    console.log(JSON.stringify(warren.generate(line, {enforce: true})));
}
