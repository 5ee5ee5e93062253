// The lessons in order. Each is downloaded when it is opened.
/** @import { Lab } from "./lab.js" */

/**
 * @typedef {object} Lesson
 * @property {string} id its name in links
 * @property {string} topic
 * @property {string} question
 * @property {string[]} picture the presses that make its 5x5 thumbnail
 * @property {number} [side] its board, until the reader chooses a size
 * @property {() => Promise<{markup: string, run: (lab: Lab) => void}>} load
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "order",
    topic: "Order and reduction",
    question: "Does the order of presses matter?",
    picture: ["B2", "D4"],
    load: () => import("./lessons/order.js"),
  },
  {
    id: "every-cell",
    topic: "Pressing every cell",
    question: "What if you press every cell once?",
    picture: ["C3"],
    load: () => import("./lessons/every-cell.js"),
  },
  {
    id: "quiet",
    topic: "Quiet patterns",
    question: "Can presses change nothing at all?",
    picture: ["A1", "E5"],
    load: () => import("./lessons/quiet.js"),
  },
  {
    id: "shortening",
    topic: "Shortening",
    question: "How do you make a solution shorter?",
    picture: ["B3", "D3"],
    load: () => import("./lessons/shortening.js"),
  },
  {
    id: "hardest",
    topic: "The hardest board",
    question: "How many presses can a board need?",
    picture: ["A1", "C3", "E1", "A5", "E5"],
    load: () => import("./lessons/hardest.js"),
  },
  {
    id: "symmetry",
    topic: "Symmetry",
    question: "Does a symmetric board have a symmetric solution?",
    picture: ["B2", "D2", "C5"],
    load: () => import("./lessons/symmetry.js"),
  },
  {
    id: "solvable",
    topic: "Solvable boards",
    question: "Which boards can be solved?",
    picture: ["A1"],
    load: () => import("./lessons/solvable.js"),
  },
  {
    id: "elimination",
    topic: "Elimination",
    question: "How does a computer solve it?",
    picture: ["A1", "B2", "C3", "D4", "E5"],
    side: 3,
    load: () => import("./lessons/elimination.js"),
  },
  {
    id: "chasing",
    topic: "Solving by hand",
    question: "How can you solve it in your head?",
    picture: ["B5", "D5"],
    load: () => import("./lessons/chasing.js"),
  },
  {
    id: "atlas",
    topic: "An atlas",
    question: "Which sizes have quiet patterns?",
    picture: ["B2", "D2", "B4", "D4"],
    load: () => import("./lessons/atlas.js"),
  },
];
