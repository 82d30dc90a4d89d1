export { trainingTask as default } from "../train/tasks.ts";
