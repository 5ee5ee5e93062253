// The lessons in order. Each is downloaded when it is opened.
import { t } from "../messages/t.js";

/** @typedef {import("./lesson.js").Lesson<any, any, any, any>} Lesson */

/**
 * @typedef {object} Entry
 * @property {string} id its name in links
 * @property {() => string} topic
 * @property {() => string} question
 * @property {string[]} picture the presses that make its 5x5 thumbnail
 * @property {number} [side] its board, until the reader chooses a size
 * @property {() => Promise<{default: Lesson}>} load
 */

/** @type {Entry[]} */
export const LESSONS = [
  {
    id: "order",
    topic: () => t("Order and reduction"),
    question: () => t("Does the order of presses matter?"),
    picture: ["B2", "D4"],
    load: () => import("./lessons/order.js"),
  },
  {
    id: "every-cell",
    topic: () => t("Pressing every cell"),
    question: () => t("What if you press every cell once?"),
    picture: ["C3"],
    load: () => import("./lessons/every-cell.js"),
  },
  {
    id: "quiet",
    topic: () => t("Quiet patterns"),
    question: () => t("Can presses change nothing at all?"),
    picture: ["A1", "E5"],
    load: () => import("./lessons/quiet.js"),
  },
  {
    id: "shortening",
    topic: () => t("Shortening"),
    question: () => t("How do you make a solution shorter?"),
    picture: ["B3", "D3"],
    load: () => import("./lessons/shortening.js"),
  },
  {
    id: "hardest",
    topic: () => t("The hardest board"),
    question: () => t("How many presses can a board need?"),
    picture: ["A1", "C3", "E1", "A5", "E5"],
    load: () => import("./lessons/hardest.js"),
  },
  {
    id: "symmetry",
    topic: () => t("Symmetry"),
    question: () => t("Does a symmetric board have a symmetric solution?"),
    picture: ["B2", "D2", "C5"],
    load: () => import("./lessons/symmetry.js"),
  },
  {
    id: "solvable",
    topic: () => t("Solvable boards"),
    question: () => t("Which boards can be solved?"),
    picture: ["A1"],
    load: () => import("./lessons/solvable.js"),
  },
  {
    id: "elimination",
    topic: () => t("Elimination"),
    question: () => t("How does a computer solve it?"),
    picture: ["A1", "B2", "C3", "D4", "E5"],
    side: 3,
    load: () => import("./lessons/elimination.js"),
  },
  {
    id: "chasing",
    topic: () => t("Solving by hand"),
    question: () => t("How can you solve it in your head?"),
    picture: ["B5", "D5"],
    load: () => import("./lessons/chasing.js"),
  },
  {
    id: "turns",
    topic: () => t("When order matters"),
    question: () => t("What if some presses are not allowed?"),
    picture: ["B2", "C3", "D4"],
    side: 3,
    load: () => import("./lessons/turns.js"),
  },
  {
    id: "atlas",
    topic: () => t("An atlas"),
    question: () => t("Which sizes have quiet patterns?"),
    picture: ["B2", "D2", "B4", "D4"],
    load: () => import("./lessons/atlas.js"),
  },
];
