import { Encoder, englishEncoder } from "@espalier/encoder";
import { beforeAll, describe, expect, it } from "vitest";
import { load, train } from "./index.ts";
import { HOME, REMINDERS, ROOMS } from "./testing/home.ts";

/** The default recipe, with a quarter of its least number of updates. */
const SHORT = { training: { minUpdates: 300, maxUpdates: 300 }, teaching: { minUpdates: 100, maxUpdates: 100 } };

describe("a parser of eight commands", () => {
  let parser;
  beforeAll(async () => {
    parser = await train(HOME, { entities: ROOMS, settings: SHORT });
  }, 120_000);

  it.each([
    ["shut the blinds in the bedroom", "(close_blinds bedroom:room)"],
    ["Could you please turn the kitchen lamps on?", "(lights_on kitchen:room)"],
    ["set the hall thermostat to 19 degrees", "(set_temperature hall:room 19)"],
  ])("answers %s", (utterance, form) => expect(parser.parse(utterance).form).toBe(form));

  it.each([
    "open the blinds in the kitchen",
    "turn the bedroom heating up 2 degrees",
    "do not turn on the lights in the hall",
    "order me a pizza",
    "kitchen",
    "qzxv blorf",
  ])("abstains on %s", (utterance) =>
    expect(parser.parse(utterance)).toMatchObject({ form: null, cause: expect.any(String) }),
  );

  it("says how it read a new word, and a misspelt name", () => {
    expect(parser.parse("shut the blinds in the kitchn")).toMatchObject({
      form: "(close_blinds kitchen:room)",
      readAs: [
        { word: "kitchn", as: "kitchen" },
        { word: "shut", as: "close" },
      ],
    });
  });

  it("learns a predicate with no fine-tuning, keeps it in its file, and can still be taught", async () => {
    const instant = await parser.teach([{ utterance: "play music in the hall", form: "(play_music hall:room)" }], {
      fineTune: false,
    });
    const loaded = await load(instant.save());
    const taught = await loaded.teach([{ utterance: "open the blinds in the hall", form: "(open_blinds hall:room)" }]);
    const formOf = (each, utterance) => each.parse(utterance, { minConfidence: 0 }).form;
    for (const each of [instant, loaded, taught]) {
      expect(formOf(each, "put on some songs in the kitchen")).toBe("(play_music kitchen:room)");
      expect(formOf(each, "turn off the bedroom lights")).toBe("(lights_off bedroom:room)");
    }
    expect(formOf(taught, "open the kitchen blinds")).toBe("(open_blinds kitchen:room)");
  }, 60_000);

  it("will not load with another encoder than its own", async () => {
    const other = new Encoder({ ...(await englishEncoder()).model, name: "other", checksum: "00000000" });
    await expect(load(parser.save(), { encoder: other })).rejects.toThrow('needs the encoder "english"');
  });
});

it.each([6, 3])(
  "copies a time, and free text with its slips, from %i reminders",
  async (count) => {
    const parser = await train(REMINDERS.slice(0, count), { settings: SHORT });
    expect(parser.parse("remind me to buy milk at 4pm").form).toBe('(remind "buy milk" 1600:time)');
    const long = "pick up the dry cleaning from town";
    expect(parser.parse(`at 6pm remind me to ${long}`).alternatives[0].form).toBe(`(remind "${long}" 1800:time)`);
    const { alternatives, readAs } = parser.parse("remind me to take my pillz at 4pm");
    expect([alternatives[0].form, readAs]).toEqual(['(remind "take my pillz" 1600:time)', []]);
  },
  60_000,
);

it("refuses an instant lesson where there is no encoder", async () => {
  const parser = await train(HOME, { encoder: "none", settings: { training: { minUpdates: 1, maxUpdates: 1 } } });
  await expect(parser.teach(HOME, { fineTune: false })).rejects.toThrow("no prototypes");
});

describe("a barely trained parser", () => {
  const settings = { training: { minUpdates: 30, maxUpdates: 30 }, teaching: { minUpdates: 1, maxUpdates: 1 } };
  const instantly = (parser, utterance, form, onWarning) =>
    parser.teach([{ utterance, form }], { fineTune: false, onWarning });
  const capitals = (quote, ...states) =>
    states.map((state, at) => ({ utterance: `capital ${at} of ${state}`, form: `(capital ${quote}${state}${quote})` }));

  it("survives examples with characters that the encoder has no token for", async () => {
    const parser = await train([...HOME, { utterance: "caf\uFFFD \uFF9E", form: "(coffee)" }], {
      entities: ROOMS,
      settings,
    });
    const taught = await instantly(parser, "love it ❤️", "(like)");
    expect(taught.parse(HOME[0].utterance, { minConfidence: 0 }).form).toBe(HOME[0].form);
  });

  it("takes its first binder in an instant lesson, and a correction in another inflection", async () => {
    const warnings = [];
    const parser = await train([{ utterance: "lights", form: "(lights_on)" }, ...HOME], { settings });
    const taught = await instantly(parser, "light", "(lambda $0 e (lamp $0))", (text) => warnings.push(text));
    expect(taught.parse("light").form).toBe("(lambda $0 e (lamp $0))");
    expect([warnings.length, taught.examples.length]).toEqual([1, parser.examples.length]);
  });

  it("keeps a few atoms, or strings that recur, as names, whatever it is taught", async () => {
    const atoms = await train(capitals("'", "ohio", "utah", "iowa"), { settings });
    const strings = await train(capitals('"', "ohio", "utah", "iowa", "ohio"), { settings });
    const taught = await strings.teach(capitals('"', "maine", "idaho", "texas", "kansas"));
    expect([atoms, strings, taught].map(({ names }) => names.spellings)).toEqual([[], [], []]);
  });
});
