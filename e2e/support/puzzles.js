// The puzzles' fixtures.
import { readFileSync } from "node:fs";

const lines = (name) => readFileSync(`tests/fixtures/${name}`, "utf8").split("\n");

/** In letters of URDL. `number` counts from 1. */
export const solutionOf = (number) => lines("puzzles-1-solutions.txt")[number - 1];

/** The options of a made puzzle that has every piece. */
export const MADE_PUZZLE = lines("puzzle-draft-v2.txt")[1];
