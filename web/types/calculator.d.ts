// What a calculator's page keeps of its own.

/** All that a calculator's link holds. Anything at its default is left out. */
interface Question {
  inputs: Values;
  dice: Record<string, string>;
  rulings: Values;
  seed?: string;
  /** The saved map that a route is on. */
  id?: string;
}
