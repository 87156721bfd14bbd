// Shows rot.js's generators to Warren: warren --program 'node rot.mjs digger' (or uniform, rogue, cellular)
import { createInterface } from "node:readline";
import ROT from "rot-js";

/** @typedef {Record<string, number>} Values */
/** @type {(name: string, min: number, max: number, usual: number, step?: number) => object} */
const slider = (name, min, max, usual, step = 1) => ({ name, min, max, default: usual, step });
/** @type {Record<string, [object[], (p: Values, put: (x: number, y: number, wall: number) => void) => unknown]>} */
const generators = {
    digger: [[slider("dug", 5, 60, 20), slider("room_width", 3, 15, 9), slider("corridor", 3, 20, 10)], (p, put) =>
        new ROT.Map.Digger(p.width, p.height, { dugPercentage: p.dug / 100, roomWidth: [3, p.room_width],
            corridorLength: [3, p.corridor] }).create(put)],
    uniform: [[slider("dug", 5, 30, 10)], (p, put) =>
        new ROT.Map.Uniform(p.width, p.height, { roomDugPercentage: p.dug / 100 }).create(put)],
    rogue: [[slider("columns", 2, 6, 3), slider("rows", 2, 6, 3)], (p, put) =>
        new ROT.Map.Rogue(p.width, p.height, { cellWidth: p.columns, cellHeight: p.rows }).create(put)],
    cellular: [[slider("fill", 0.3, 0.7, 0.5, 0.01), slider("rounds", 1, 10, 4)], (p, put) => {
        const cave = new ROT.Map.Cellular(p.width, p.height).randomize(p.fill);
        for (let round = 0; round < p.rounds; ++round) cave.create((x, y, alive) => put(x, y, 1 - alive));
        return cave;
    }],
};

const kind = process.argv[2] ?? "digger";
const [sliders, make] = generators[kind];
const parameters = [slider("width", 20, 120, 60), slider("height", 12, 80, 30), ...sliders];
const say = (/** @type {object} */ message) => process.stdout.write(`${JSON.stringify(message)}\n`);
console.log = console.error; // rot.js logs remarks, which must not come between the answers.
say({ warren: 1, name: `rot.js ${kind}`, parameters });
for await (const line of createInterface({ input: process.stdin })) {
    const { seed, parameters: p } = /** @type {{seed: number, parameters: Values}} */ (JSON.parse(line));
    ROT.RNG.setSeed(seed);
    const rows = Array.from({ length: p.height }, () => Array(p.width).fill("#"));
    try {
        if (!make(p, (x, y, wall) => { rows[y][x] = wall ? "#" : "."; })) throw new Error("rot.js gave up");
        say({ tiles: rows.map((row) => row.join("")) });
    } catch (error) { say({ error: String(error) }); }
}
