/** One training step of an LSTM language model, on one thread: embeddings, LSTM, softmax, gradients and Adam. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Backend, gaussian, Random, SimdBackend, simd, xavier, zeros } from "@espalier/tensor";
import { loadTfjsBackend } from "@espalier/tensor-tfjs/node";
import { Command } from "commander";
import { median } from "simple-statistics";
import { printTable } from "./report.ts";

const SHAPE = { length: 20, width: 256, vocabulary: 200 };
const RUNS = [
  { batch: 2, steps: 20 },
  { batch: 64, steps: 2 },
];
const WARM_UP_ROUNDS = 4;

type Run = (typeof RUNS)[number];

/** Gives a function that takes `steps` steps, and answers with the milliseconds of CPU time that each took. */
type Contender = (run: Run) => () => number | Promise<number>;

const onBackend =
  (backend: Backend): Contender =>
  ({ batch, steps }) => {
    const { length, width, vocabulary } = SHAPE;
    const random = new Random(1);
    const network = backend.load({
      words: gaussian(vocabulary, width, 1, random),
      input: xavier(4 * width, width, random),
      gateBias: zeros(1, 4 * width),
      recurrent: xavier(4 * width, width, random),
      output: xavier(vocabulary, width, random),
      outputBias: zeros(1, vocabulary),
    });
    const lengths = new Int32Array(batch).fill(length);
    const drawWords = () => Array.from({ length: batch * length }, () => random.int(vocabulary));
    return () => {
      const start = process.cpuUsage();
      for (let step = 0; step < steps; step++) {
        network.backward((g, p) => {
          const { h } = g.lstm(g.linear(g.gather(p.words, drawWords()), p.input, p.gateBias), p.recurrent, lengths);
          return g.scale(g.crossEntropy(g.linear(h, p.output, p.outputBias), drawWords()), 1 / h.rows);
        }, random);
        network.update({ rate: 1e-3 });
      }
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000 / steps;
    };
  };

async function startPyTorch(python: string) {
  const child = spawn(python, [join(import.meta.dirname, "../peers/lstm.py")], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const answer = async () => JSON.parse((await lines.next()).value);
  const version: string = await answer();
  const contender =
    (onednn: boolean): Contender =>
    (run) =>
    () => {
      child.stdin.write(`${JSON.stringify({ ...SHAPE, ...run, onednn })}\n`);
      return answer();
    };
  const contenders = { [`PyTorch ${version}`]: contender(true), [`PyTorch ${version}, no oneDNN`]: contender(false) };
  return { contenders, stop: () => child.stdin.end() };
}

const options = new Command("lstm")
  .option("--python <path>", "a Python with PyTorch, to time beside Espalier")
  .option("--tfjs", "also time the tfjs back end")
  .option("--rounds <n>", "rounds to take the median of", Number, 9)
  .parse()
  .opts<{ python?: string; tfjs?: boolean; rounds: number }>();

const peer = options.python ? await startPyTorch(options.python) : undefined;
const contenders = Object.entries({
  [`Espalier, default (${simd.precision})`]: onBackend(simd),
  "Espalier, float32": onBackend(new SimdBackend("float32")),
  ...(options.tfjs && { "Espalier, tfjs": onBackend(loadTfjsBackend()) }),
  ...peer?.contenders,
});

const rows = contenders.map(([name]) => [name]);
for (const run of RUNS) {
  const timers = contenders.map(([, contender]) => contender(run));
  const times = timers.map((): number[] => []);
  // Taking turns spreads any disturbance of the machine over all contenders.
  for (let round = 0; round < WARM_UP_ROUNDS + options.rounds; round++) {
    for (const [i, timer] of timers.entries()) times[i].push(await timer());
  }
  const medians = times.map((each) => median(each.slice(WARM_UP_ROUNDS)));
  for (const [i, ms] of medians.entries()) rows[i].push(ms.toFixed(1), (medians[0] / ms).toFixed(2));
}
peer?.stop();
printTable(["", ...RUNS.flatMap(({ batch }) => [`batch ${batch}, CPU ms`, "default / this"])], rows);
