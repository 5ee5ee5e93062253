import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../web/src/learn/catalogue.js";
import { makeRequests } from "../../web/src/learn/requests.js";
import { pageOf } from "../../web/src/learn/screen.js";
import { actions, fromRecord, toRecord } from "../../web/src/learn/state.js";
import { createStore } from "../../web/src/model/store.js";
import { chance, damaged, seen, textOf, Worker } from "./world.js";

/** A lesson, with everything but its DOM. */
async function open(id, settings = {}, record = undefined) {
  const [store, worker] = [createStore(fromRecord(id, settings, record), actions), new Worker()];
  makeRequests(store, worker.python);
  store.act.loaded((await LESSONS.find((entry) => entry.id === id).load()).default);
  await worker.settle();
  return {
    store,
    saved: () => JSON.parse(JSON.stringify(toRecord(store.state))),
    says: (name) => textOf(pageOf(store.state).screen.parts[name]),
    rings: () => Object.keys(pageOf(store.state).scene.marks),
    perform(name, value = "", seed = 0) {
      store.act.perform(name, value, seed);
      return worker.settle();
    },
  };
}

const VALUES = {
  tap: ["A1", "B2", "C1", "C3"],
  sequence: ["a1 b2 a1", "Z9"],
  guess: ["3", "many"],
  symmetry: ["left-right", "half-turn"],
  tool: ["set", "purple"],
  extent: ["11"],
  together: ["on", ""],
};

for (const { id } of LESSONS) {
  test(`after any actions in ${id}, saving and loading gives the same screen`, async () => {
    const settings = { size: id === "symmetry" ? "5x5" : "4x4" };
    const [lesson, { pick, below }] = [await open(id, settings), chance(1)];
    for (let turn = 0; turn < (id === "atlas" ? 1 : 12); turn++) {
      const name = pick(Object.keys(lesson.store.state.lesson.actions));
      await lesson.perform(name, pick(VALUES[name] ?? ["0"]), below(99));
      const again = await open(id, settings, lesson.saved());
      assert.deepEqual(seen(pageOf(again.store.state)), seen(pageOf(lesson.store.state)));
    }
    for (const trial of [...damaged(lesson.saved().trial)].filter((_, i) => i % 5 === 3)) {
      assert.ok((await open(id, settings, { trial })).says("status"));
    }
  });
}

test("chasing says what is left to press in the top row", async () => {
  const lesson = await open("chasing", {}, { trial: { pressed: ["A1", "B1"], partial: [] } });
  while (lesson.says("status").startsWith("Press under")) await lesson.perform("step");
  assert.match(lesson.says("status"), /^Only the bottom row is wrong/);
  const [first, ...rest] = lesson.rings();
  await lesson.perform("tap", first);
  assert.equal(
    lesson.says("status"),
    `Finish the table's presses in the top row: ${rest}. Then chase again.`,
  );
});

test("no presses cannot be shortened", async () => {
  const lesson = await open("shortening", { size: "9x9", rule: "neighbors" });
  await lesson.perform("clear");
  assert.equal(lesson.says("status"), "You have 0 presses. Nothing is shorter than that.");
});

test("4×4 and 5×5 are suggested only under the rule that gives them cycles", async () => {
  assert.match((await open("quiet", { size: "3x3" })).says("total"), /Try 4×4 or 5×5/);
  assert.match((await open("quiet", { size: "4x4", rule: "square" })).says("total"), /atlas/);
});

test("a shuffle always gives a new order", async () => {
  const lesson = await open("order");
  await lesson.perform("sequence", "A1 B1");
  for (let seed = 0; seed < 10; seed++) {
    const before = lesson.says("presses");
    await lesson.perform("shuffle", "", seed);
    assert.notEqual(lesson.says("presses"), before);
  }
});
