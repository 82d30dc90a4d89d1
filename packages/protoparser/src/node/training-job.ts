// Each training thread loads this module, and calls it with its copy of the training plan.
export { taskOf as default } from "../network/training-plan.ts";
