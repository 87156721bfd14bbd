// Reads a recipe from each line, and prints its map's JSON through the module at the given path.
import assert from "node:assert";
import {readFileSync} from "node:fs";
import {pathToFileURL} from "node:url";

const {loadWarren} = await import(pathToFileURL(process.argv[2]));
const warren = await loadWarren();

assert.throws(() => warren.generate({gap: 99}), {code: "bad_input", message: /1 to 16/});
assert.throws(() => warren.generate({rules: ["rooms > 99"]}, {enforce: true}), {code: "no_map"});
assert.throws(() => warren.generate(Promise.resolve("{}")), {code: "bad_input", message: /await/});
assert.throws(() => warren.generate("recipe.json"), {code: "bad_input", message: /name of a file/});
assert.equal(warren.generate(Buffer.from('{"width": 50}')).width, 50);
const deep = warren.generate({preset: "keep"}, {seed: 4294967295, floor: 2, metrics: ["explorer_steps"]});
assert.deepEqual([deep.recipe.seed, deep.recipe.floor], [4294967295, 2]);
assert(deep.metrics.explorer_steps >= deep.metrics.solve_length);
assert.deepEqual(warren.generate(deep).tiles, deep.tiles);

const at = ([x, y]) => y * deep.width + x;
const lock = deep.entities.find((entity) => entity.kind === "lock");
assert.equal(warren.roomsByTile(deep)[at(deep.rooms[3].center)], 3);
assert.equal(warren.zonesByTile(deep)[at(lock.at)], lock.lock + 1);
assert.equal(warren.distancesFrom(deep, deep.goal)[at(deep.start)], deep.metrics.path_length);
assert.deepEqual(warren.path(deep)[deep.metrics.path_length], deep.goal);
assert.equal(warren.solvingRoute(deep).length, deep.metrics.solve_length + 1);
assert.throws(() => warren.distancesFrom(deep, [0, 0]), {code: "bad_input", message: /wall/});
const plain = warren.generate({});
assert.equal(warren.path(plain).length, plain.metrics.path_length + 1);
const loop = warren.generate({generator: "flow", flow: {start: "in", goal: "out",
    rooms: [{id: "in"}, {id: "cell", key: "b"}, {id: "out"}],
    links: [{from: "in", to: "cell"}, {from: "cell", to: "in", one_way: true}, {from: "in", to: "out", lock: "b"}]}});
assert.deepEqual(loop.rooms.map((room) => room.id), ["in", "cell", "out"]);
assert.match(loop.entities.find((entity) => entity.kind === "one_way").side, /^(right|down|left|up)$/);
assert.equal(warren.solvingRoute(loop).length, loop.metrics.solve_length + 1);
assert.equal(warren.seedOfText("foobar"), 0xBF9CF968);

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
    console.log(JSON.stringify(warren.generate(line, {enforce: true})));
}
