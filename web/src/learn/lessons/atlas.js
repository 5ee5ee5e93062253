/** @import { Lab } from "../lab.js" */
import { Cells } from "../../board/cells.js";
import { trackPointer } from "../../board/pointer.js";
import { onChanges, part } from "../../dom.js";
import { blankGrid } from "../../model/puzzle.js";

export { default as markup } from "./atlas.html";

const CLASSIC_SQUARES = 11;

/** @param {Lab} lab */
export function run(lab) {
  const { rule, wrap } = lab.solved;
  const open = (/** @type {string} */ size) => lab.go({ lesson: "quiet", size });
  const map = new Cells("Nullity by rows and columns", open, (column) => String(column + 1));
  trackPointer(map.root, { onTap: open, onPoint() {} });
  part(lab.root, "map").append(map.root);

  /**
   * One request a row, so that the map fills in as they arrive.
   * @param {number} side @param {number[][]} rows
   */
  function chart(side, rows) {
    const names = Array.from(
      { length: side * side },
      (_, i) => `${Math.floor(i / side) + 1}x${(i % side) + 1}`,
    );
    map.update(
      { key: String(side), rows: side, columns: side, labelled: true, names, lights: names },
      (name) => {
        const [row, column] = name.split("x").map(Number);
        return look(rows[row - 1]?.[column - 1]);
      },
    );
    lab.write({
      status: rows.length < side ? "Filling in…" : `${side * side} sizes`,
      squares: rows.map((row, i) => row[i]).join(", "),
    });
    if (rows.length === side) return;
    lab.study({ row: ["nullities", blankGrid(rows.length + 1, side, { rule, wrap })] }, ({ row }) =>
      chart(side, [...rows, row]),
    );
  }

  onChanges(lab.root, { extent: (side) => chart(Number(side), []) });
  chart(CLASSIC_SQUARES, []);
  const squares = Array.from({ length: CLASSIC_SQUARES }, (_, i) => [
    i,
    ["solve", blankGrid(i + 1, i + 1)],
  ]);
  lab.study(Object.fromEntries(squares), (answers) =>
    lab.write({
      classic: Object.values(answers)
        .map(({ nullity }) => nullity)
        .join(", "),
    }),
  );
}

/** @param {number | undefined} nullity */
function look(nullity) {
  if (nullity === undefined) return { label: "not known yet", classes: "", text: "", badge: "" };
  const heat = Math.min(5, 32 - Math.clz32(nullity));
  return { label: `nullity ${nullity}`, classes: `heat-${heat}`, text: String(nullity), badge: "" };
}
