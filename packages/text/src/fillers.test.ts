import { describe, expect, it } from "vitest";
import { findFillers } from "./fillers.ts";

describe("findFillers", () => {
  it.each([
    ["Good morning , could you kindly show me the morning flights", "morning flights"],
    ["Return the flights that return", "flights return"],
    ["which useful moons do you know", "useful moons"],
    ["where are the towns where it rains", "where towns rains"],
    ["may I see the IT jobs in may", "IT jobs may"],
    ["how many moons in total", "how many moons"],
  ])("%s", (request, rest) => {
    const words = request.split(" ").filter((word) => word !== ",");
    const fillers = findFillers(words);
    expect(words.filter((_, at) => !fillers[at]).join(" ")).toBe(rest);
  });
});
