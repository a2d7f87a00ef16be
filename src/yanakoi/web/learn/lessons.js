/**
 * The guided first games, as one step for each move of the pupil's. The server deals to fit them.
 * A step's pages are read in order, and its last page asks for the move. A page's id is its text's key.
 */

/** @import { Highlight, View } from "../core/types.js" */
/** @typedef {{ id: string } & Highlight} LessonPage */
/** @typedef {{ move: string, pages: LessonPage[] }} Step `move` is a move, or how the allowed moves start */

/** @type {Record<string, Step[]>} */
export const LESSONS = {
  koikoi: [
    {
      move: "play jan-crane",
      pages: [
        { id: "goal", zones: ["hand", "field"] },
        { id: "months", pieces: ["jan-crane", "jan-plain1"] },
        { id: "capture", pieces: ["jan-plain1"] },
      ],
    },
    {
      move: "play mar-plain1",
      pages: [
        { id: "pile", zones: ["pile"], pieces: ["sep-ribbon", "sep-plain1"] },
        { id: "kinds", zones: ["captured"] },
        { id: "two", pieces: ["mar-curtain", "mar-plain2"] },
      ],
    },
    { move: "take mar-curtain", pages: [{ id: "choose" }] },
    {
      move: "play oct-plain1",
      pages: [
        { id: "yaku", zones: ["progress"] },
        { id: "threat", pieces: ["oct-deer", "jul-boar", "jun-butterflies"] },
      ],
    },
    { move: "play apr-plain1", pages: [{ id: "discard" }] },
    { move: "play aug-moon", pages: [{ id: "third", pieces: ["aug-plain1"] }] },
    {
      move: "koikoi",
      pages: [
        { id: "stop", pieces: ["jan-crane", "mar-curtain", "aug-moon"] },
        { id: "risk" },
        { id: "call", pieces: ["dec-phoenix", "dec-plain1"] },
      ],
    },
    { move: "play dec-phoenix", pages: [{ id: "fourth", pieces: ["dec-plain1"] }] },
  ],
  yanamaki: [
    {
      move: "mode even",
      pages: [
        { id: "goal", zones: ["progress"] },
        { id: "kkinacos", pieces: ["wari-7", "wari-13", "wari-15"] },
        { id: "mode" },
      ],
    },
    { move: "draw 2", pages: [{ id: "ladder", zones: ["ladder"] }, { id: "draw" }] },
    { move: "down nazca-6", pages: [{ id: "run" }] },
    { move: "down nazca-14", pages: [{ id: "wild" }] },
    { move: "down moche-2", pages: [{ id: "follow" }] },
    { move: "draw 3", pages: [{ id: "refill" }] },
    {
      move: "change moche-13",
      pages: [{ id: "steal", zones: ["opponents"] }, { id: "shed", zones: ["hand"] }, { id: "change" }],
    },
    { move: "name", pages: [{ id: "name" }] },
    { move: "keep", pages: [{ id: "keep" }] },
    { move: "yana-maki", pages: [{ id: "guard", zones: ["hand"] }, { id: "call" }] },
  ],
};

/** Each of these events stands for one move of its seat. */
const MOVES = ["play", "choice", "koikoi", "stop", "mode", "lay", "change", "name", "draw", "keep"];

/**
 * The step that a view has reached, which makes a reload or a move taken back land on the right one.
 * @param {View} view
 */
export function stepNumber(view) {
  const made = view.events.filter((event) => event.seat === view.seat && MOVES.includes(event.type));
  return made.length - Number("pending" in view && view.pending !== null);
}

/**
 * @param {Step} step
 * @param {View} view
 */
export function allowedMoves(step, view) {
  return view.legal_moves.filter((move) => `${move} `.startsWith(`${step.move} `));
}
