import assert from "node:assert/strict";
import { test } from "node:test";
import { importOnPage } from "./stand-in-page.js";

const { csv } = await importOnPage("shared/csv.js");
const cell = (text, numbers = []) => csv([["Head"], [text]], numbers).slice('"Head"\r\n'.length, -2);

test("rows end in CRLF, texts are quoted, and numbers are bare", () => {
  const rows = [
    ["Day", "Where"],
    ["1", 'The "Inn",\n\nlate'],
  ];
  assert.equal(csv(rows, [0]), '"Day","Where"\r\n1,"The ""Inn"",\n\nlate"\r\n');
});

test("a number loses its spaces and its typographic minus, and a word among numbers stays text", () => {
  assert.equal(cell("−12\u00a0000.5", [0]), "-12000.5");
  assert.equal(cell("never", [0]), '"never"');
});

test("a text that could pass for a value gets a tab", () => {
  const hexes = ["1110", "0304", "-0102", "100.20"];
  const dates = ["May 5", "5 Sept 2024", "5 pm", "2024-01-02T10:00:00"];
  for (const text of [...hexes, ...dates, "1/2", "1e5", "50%", "$5", "(5)", "TRUE", "epätosi", "#N/A"])
    assert.equal(cell(text), `"\t${text}"`);
});

test("a text that could pass for a formula gets an apostrophe", () => {
  for (const text of ["=1+1", " =1+1", "+A1", "-1+2", "@SUM(A1)", "＝1"])
    assert.equal(cell(text), `"'${text}"`);
});

test("any other text is left alone", () => {
  for (const text of ["Forest", "May", "0304 (Keep)", "24 miles through the hills", ""])
    assert.equal(cell(text), `"${text}"`);
});
