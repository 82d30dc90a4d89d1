export { trainingTask as default } from "../training/task.ts";
