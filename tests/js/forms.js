/** Small forms, in the shape that Python describes them. */

const number = (name, start, more) => ({ name, kind: "number", default: start, ...more });
const flag = (name) => ({ name, kind: "flag", default: false });
const choice = (name, options, more) => ({
  name,
  kind: "choice",
  default: options[0].key ?? options[0],
  options: options.map((one) => (one.key ? one : { key: one })),
  ...more,
});
const form = (id, inputs, rulings = []) => ({ id, inputs, rulings });

const dx = number("dx", 3, { shared: true });
const piece = choice("piece", ["none", "wall", "forest"], { shared: true });
const road = choice("road", ["replaces", "multiplies"]);

export const MOVE = form("g.move", [piece, dx, number("width", 6)], [road]);
export const LANDING = form("g.landing", [dx], [road]);
export const COVER = form("g.cover", [
  piece,
  choice("position", [{ key: "in" }, { key: "hidden", when: [{ piece: ["wall"] }] }]),
]);
export const PARTY = form("g.party", [
  { name: "members", kind: "list", default: [{}], fields: [number("rate", 120), choice("mount", ["mule"])] },
]);
export const TRAVEL = form("g.travel", [
  number("rate", 120, { shared: true }),
  { name: "conditions", kind: "several", default: "", options: [{ key: "snow" }, { key: "rain" }] },
]);
export const JOURNEY = { ...form("g.journey", [dx, number("legs", 1)]), plan: true };
export const SPEED = form("g.speed", [
  number("base", 5, { suggested: { value: 12, when: [{ mounted: [true] }] } }),
  flag("mounted"),
]);
