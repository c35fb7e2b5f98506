// The map in words, for those who can't see it.
import type { Board, Survey, Token } from "../generated/protocol";
import { bearing, DIRECTIONS, same, type At } from "./hexes";

export const onMap = ({ presence }: Token) => presence === "up" || presence === "down";

const place = ([column, row]: At) => `column ${column}, row ${row}`;

export function whereIs(token: Token, board: Board): string {
  if (!onMap(token)) return "off the map";
  const you = board.tokens[board.you];
  const yards = `${token.distance} yard${token.distance === 1 ? "" : "s"}`;
  const apart = you && token.distance ? `${yards} ${bearing(you.at, token.at)} of you, ` : "";
  return `${apart}at ${place(token.at)}, facing ${DIRECTIONS[token.facing]}`;
}

export function groundName(survey: Survey, mark: string | undefined): string {
  return survey.ground?.find(([one]) => one === mark)?.[1] ?? "";
}

export function hexInWords(at: At, board: Board, survey: Survey): string {
  const among = (spots: At[] = []) => spots.some((spot) => same(spot, at));
  const here = board.tokens.filter((token) => onMap(token) && same(token.at, at));
  const reaching = board.tokens.filter(({ id }) => among(survey.reach?.[id]));
  return [
    ...here.map(({ name }) => name),
    groundName(survey, board.terrain[at[1]]?.[at[0]]),
    among(board.dropped) && "a dropped weapon",
    among(survey.steps) ? "a step away" : among(survey.moves) && "you can move here",
    among(survey.retreats) && "you can give ground here",
    reaching.length > 0 && `in reach of ${reaching.map(({ name }) => name).join(" and ")}`,
    place(at),
  ]
    .filter(Boolean)
    .join(", ");
}

export function rowsInWords(board: Board, survey: Survey): string[] {
  return board.terrain.map((marks, row) => {
    const runs = [...marks.matchAll(/(.)\1*/g)].map(({ 0: run, 1: mark, index }) => {
      const span = run.length > 1 ? `${index} to ${index + run.length - 1}` : index;
      return `${span} ${groundName(survey, mark)}`;
    });
    return `Row ${row}: ${runs.join("; ")}.`;
  });
}
