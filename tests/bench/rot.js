// Prints the microseconds that rot.js takes for one map: node rot.js uniform|digger|cellular WIDTH HEIGHT
import ROT from "rot-js";

const [kind, width, height] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
const tiles = new Uint8Array(width * height);
const put = (x, y, value) => { tiles[y * width + x] = value; };
const make = {
    uniform: () => new ROT.Map.Uniform(width, height).create(put),
    digger: () => new ROT.Map.Digger(width, height).create(put),
    cellular: () => {
        const map = new ROT.Map.Cellular(width, height);
        map.randomize(0.5);
        for (let round = 0; round < 4; ++round) map.create();
        map.connect(put, 1);
    },
}[kind];

let seed = 0;
function timeFor(milliseconds) {
    const began = performance.now();
    let maps = 0;
    for (; performance.now() - began < milliseconds; ++maps) {
        ROT.RNG.setSeed(++seed);
        make();
    }
    return (1000 * (performance.now() - began)) / maps;
}

timeFor(1000); // Warms up the compiler.
console.log(Math.min(...Array.from({length: 5}, () => timeFor(200))));
