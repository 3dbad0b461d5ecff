import { expect, test } from "vitest";
import { readRoomNumbers } from "./roomNumbers";

test.each([
  ["", []],
  ["101, 102;103 104,", ["101", "102", "103", "104"]],
  ["8 – 11, Garden house, A-2", ["8", "9", "10", "11", "Garden house", "A-2"]],
  ["1 to 4", ["1", "2", "3", "4"]],
  ["1 bis 3, 5 und 6", ["1", "2", "3", "5", "6"]],
  ["1 à 3, et 5", ["1", "2", "3", "5"]],
  ["1 alla 3, 5 e 6", ["1", "2", "3", "5", "6"]],
  ["5 and 6, 7 & 8, and 9", ["5", "6", "7", "8", "9"]],
  ["1 a 2 y 7", ["1", "2", "7"]],
  ["1a, 2a1, Bed and Board", ["1a", "2a1", "Bed and Board"]],
  ["009-011", ["009", "010", "011"]],
  ["104-1, 1-99999", ["104-1", "1-99999"]],
  ["1-3, 4-5", ["1-3", "4", "5"]],
])("reads %j, at a hotel with a room 1-3", (text, numbers) => {
  expect(readRoomNumbers(text, ["1-3"])).toEqual(numbers);
});
