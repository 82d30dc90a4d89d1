import { cachedDomain } from "@espalier/sample/cache";
import workerpool from "workerpool";

export { cachedIndex as index } from "@espalier/sample/cache";

export const domain = () => cachedDomain((share) => workerpool.workerEmit(share));
