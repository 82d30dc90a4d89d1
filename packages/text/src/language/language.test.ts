import { expect, it } from "vitest";
import { isEnglish } from "./detector.ts";
import { firstForeign } from "./first-foreign.ts";

it.each([
  "She is beautiful, intelligent, ambitious, generous and extremely wealthy.",
  "Jürgen Müller thanked Agnieszka Wiśniewska warmly yesterday.",
  "Mitochondrial dysfunction impairs oxidative phosphorylation.",
  "See https://example.org/de/wir/haben/das/haus/verkauft today.",
  "const maxRows = options.limit ?? 10;",
  "Thanks!",
  "12 + 7 = 19",
  "",
])("takes this for English: %s", (sentence) => {
  expect(isEnglish([sentence], 0)).toBe(true);
});

it.each([
  "Die Kanzlerin hat am Montag in Berlin eine Rede gehalten.",
  "Le président a rencontré les syndicats mardi matin.",
  "He comprado un coche nuevo para mi madre.",
  "Het is in de winter te koud om te zwemmen.",
  "Президент встретился с министрами в понедельник.",
  "東京に行く予定です。",
  "ذهب الولد إلى المدرسة صباحا.",
])("does not take this for English: %s", (sentence) => {
  expect(isEnglish([sentence], 0)).toBe(false);
});

it("judges a short sentence with its neighbours, and a long one by itself", async () => {
  const [english, spanish] = ["We waited for the bus.", "No me gusta el café sin azúcar."];
  expect(isEnglish([spanish, "Estoy cansado."], 1)).toBe(false);
  expect(isEnglish([english, "Ciao bella.", english], 1)).toBe(true);
  expect(await firstForeign([english, spanish, english])).toBe(1);
  expect(await firstForeign([english])).toBe(-1);
});
